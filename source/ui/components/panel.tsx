import {Box} from 'ink';
import type {ReactNode} from 'react';
import type {Size} from '../../draw/view.js';
import {useApplication} from '../hooks/use-application.js';
import {Prose} from './text.js';

type Props = Size & {readonly title: string; readonly caption?: string; readonly children: ReactNode};

/** A box with its title on the top border, and a caption on the bottom one. */
export function Panel({title, caption, columns, rows, children}: Props): ReactNode {
	const {color, dimColor} = useApplication().theme.textProps({tone: 'faint'});
	const border = {borderStyle: 'round', borderColor: color, borderDimColor: dimColor} as const;
	return (
		<Box {...border} width={columns} height={rows} flexDirection="column" flexShrink={0}>
			<Box position="absolute" marginTop={-1}>
				<Prose bold text={` ${title} `} />
			</Box>
			{children}
			{caption && (
				<Box position="absolute" marginTop={rows - 2}>
					<Prose tone="muted" text={` ${caption} `} />
				</Box>
			)}
		</Box>
	);
}

/** The first index of a window onto a list, with one item kept near the middle. */
export function windowStart(length: number, size: number, kept: number): number {
	return Math.max(0, Math.min(length - size, kept - (size >> 1)));
}
