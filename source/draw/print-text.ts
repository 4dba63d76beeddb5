// SVG does not wrap text, and the reader's font is not known, so widths here are those of a wide one, in ems.
const WIDTHS: ReadonlyArray<readonly [RegExp, number]> = [
	[/[ .,:;'!|ijlI-]/, 0.42],
	[/[frt]/, 0.5],
	[/[MWmw@%]/, 1.1],
	[/[A-Z]/, 0.85],
	[/[a-z\d]/, 0.7],
	[/[ -~]/, 0.85],
];
/** For other scripts, and emoji. */
const WIDEST = 1.25;

/** Breaks text into lines of at most so many ems: between words, or inside one that is longer than a line. */
export function wrapToWidth(text: string, ems: number): string[] {
	const pieces = text.split(/(?<= )/).flatMap(word => (widthOf(word) > ems ? [...word] : word));
	const lines = [''];
	for (const piece of pieces) {
		if (widthOf(lines[lines.length - 1] + piece.trimEnd()) > ems) lines.push('');
		lines[lines.length - 1] += piece;
	}
	return lines.map(line => line.trim());
}

function widthOf(text: string): number {
	return [...text].reduce((sum, character) => sum + (WIDTHS.find(([kind]) => kind.test(character))?.[1] ?? WIDEST), 0);
}
