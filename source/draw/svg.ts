import {type Attributes, escapeXml, tag} from './markup.js';
import {PEN_NAMES, PRINT_COLOURS, type PrintPen, printPensIn} from './print-colours.js';
import {wrapToWidth} from './print-text.js';
import type {Scene} from './scene.js';
import {BOARD_SIZE, boardShapes, colouredLine, TEXT_LOOK} from './svg-board.js';

const NAMESPACE = 'http://www.w3.org/2000/svg';
const WIDTH = 800;
const MARGIN = 20;
const TITLE_SIZES = {short: 30, long: 22};
const NOTE_SIZE = 18;
const LINE_SPACING = 1.4;
const KEY = {width: 170, height: 40};

/** Lines of plain text around a picture. */
export type Captions = {readonly title: string; readonly notes: readonly string[]};

export function drawSvg(scene: Scene, {title, notes}: Captions): string {
	const titleSize = TITLE_SIZES[linesOf(title, TITLE_SIZES.short).length > 1 ? 'long' : 'short'];
	const heading = paragraph([title], MARGIN, titleSize, {fill: PRINT_COLOURS.ink, 'font-weight': 700});
	const boardAt = heading.bottom + MARGIN;
	const pens = printPensIn(scene);
	const keyAt = boardAt + BOARD_SIZE;
	const footing = paragraph(notes, keyAt + (pens.length > 0 ? KEY.height : 0), NOTE_SIZE, {
		fill: PRINT_COLOURS.draw,
	});
	const height = Math.ceil(footing.bottom + MARGIN);
	const parts = [
		tag('title', {}, escapeXml(title)),
		tag('rect', {width: WIDTH, height, fill: '#fff'}),
		...heading.shapes,
		...boardShapes(scene, {x: WIDTH / 2, y: boardAt + BOARD_SIZE / 2}),
		...pens.map((pen, index) => keyEntry(pen, WIDTH / 2 + KEY.width * (index - pens.length / 2), keyAt)),
		...footing.shapes,
	];
	const frame = {xmlns: NAMESPACE, width: WIDTH, height, viewBox: `0 0 ${WIDTH} ${height}`};
	return `${tag('svg', {...frame, ...TEXT_LOOK}, `\n${parts.join('\n')}\n`)}\n`;
}

/** Whether a text starts as `drawSvg` starts one. A drawing program that saves the picture starts it otherwise. */
export function isOwnSvg(text: string): boolean {
	const [frame] = text.split('\n', 1);
	return frame.startsWith(`<svg xmlns="${NAMESPACE}" width="${WIDTH}"`) && frame.includes(TEXT_LOOK['font-family']);
}

/** A sample of a pen's line, with its name. */
function keyEntry(pen: PrintPen, left: number, top: number): string {
	const y = top + KEY.height / 2;
	const name = {x: left + 90, y: y + 6, 'font-size': NOTE_SIZE, 'text-anchor': 'start', fill: PRINT_COLOURS.ink};
	return (
		colouredLine(
			[
				{x: left + 20, y},
				{x: left + 80, y},
			],
			pen,
		) + tag('text', name, PEN_NAMES[pen])
	);
}

function paragraph(
	texts: readonly string[],
	top: number,
	size: number,
	look: Attributes,
): {shapes: string[]; bottom: number} {
	const lines = texts.flatMap(text => linesOf(text, size));
	const baseline = (count: number): number => top + LINE_SPACING * size * count;
	const shapes = lines.map((line, index) =>
		tag('text', {x: WIDTH / 2, y: baseline(index + 1), 'font-size': size, ...look}, escapeXml(line)),
	);
	return {shapes, bottom: baseline(lines.length)};
}

function linesOf(text: string, size: number): string[] {
	return wrapToWidth(text, (WIDTH - 2 * MARGIN) / size);
}
