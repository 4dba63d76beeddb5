// What the worksheet and the class report share: one page of HTML, with no script and nothing to fetch.
import {escapeXml, tag} from '../../draw/markup.js';
import {PRINT_COLOURS} from '../../draw/print-colours.js';
import type {Scene} from '../../draw/scene.js';
import {BOARD_SIZE, boardShapes, TEXT_LOOK} from '../../draw/svg-board.js';
import {type OutputKind, openingOf} from '../streams/replacing.js';

const SMALL_BOARD_WEIGHT = 1.5;
const OPENING = [
	'<!doctype html>',
	'<html lang="en">',
	'<meta charset="utf-8">',
	'<meta name="viewport" content="width=device-width">',
].join('\n');

/** A page is 180 mm by 250 mm, which A4 and Letter both hold. Nothing rests on a background, which is not printed. */
const STYLE = `
@page { margin: 14mm; }
body { max-width: 180mm; margin: 0 auto; font: 10.5pt/1.35 Helvetica, Arial, sans-serif; color: #000; background: #fff; }
h1 { margin: 0 0 3mm; font-size: 20pt; line-height: 1.15; overflow-wrap: anywhere; }
h2 { margin: 0 0 2mm; font-size: 1.25em; break-after: avoid; }
p, li { margin: 0 0 1.5mm; }
ol { margin: 0 0 2mm; padding-left: 6mm; }
figure { margin: 0; text-align: center; }
svg { display: block; margin: 0 auto; }
table { width: 100%; border-collapse: collapse; }
.red { color: ${PRINT_COLOURS.red}; }
.blue { color: ${PRINT_COLOURS.blue}; }
.edge { white-space: nowrap; }
@media screen { body { padding: 14mm; } }`;

/** A kind of page. `mark` is a class that its style has, and that of no other kind. */
export function pageKind(name: string, mark: string): OutputKind {
	const isOwn = (path: string): boolean => {
		const opening = openingOf(path);
		return opening.startsWith(OPENING) && opening.includes(`.${mark} {`);
	};
	return {name, format: 'html', isOwn};
}

export function htmlPage(title: string, style: string, body: readonly string[]): string {
	return [
		OPENING,
		`<title>${escapeXml(title)}</title>`,
		`<style>${STYLE}${style}</style>`,
		...body,
		'</html>',
		'',
	].join('\n');
}

/** Plain text as markup, with no line break inside the name of an edge. */
export function phrase(text: string): string {
	return escapeXml(text).replace(/\d+(-\d+)+/g, '<span class="edge">$&</span>');
}

export function paragraph(text: string): string {
	return `<p>${phrase(text)}</p>`;
}

export function board(scene: Scene, description: string, weight = SMALL_BOARD_WEIGHT): string {
	const frame = {viewBox: `0 0 ${BOARD_SIZE} ${BOARD_SIZE}`, role: 'img', 'aria-label': description, ...TEXT_LOOK};
	return tag('svg', frame, boardShapes(scene, {x: BOARD_SIZE / 2, y: BOARD_SIZE / 2}, weight).join(''));
}
