/** For pictures on a white page. Each is dark enough for a photocopier to keep it. */
export const PRINT_COLOURS = {
	red: '#d92d3a',
	blue: '#1b6fd6',
	green: '#168542',
	win: '#9a6b00',
	draw: '#475467',
	loss: '#8a3fc4',
	unknown: '#667085',
	empty: '#6b7385',
	ink: '#1d2433',
} as const;

/** Colours differ by line too, so that a grey copy can be read. */
export const LINE_NAMES = {red: 'solid', blue: 'dashed', green: 'double'} as const;
