// How each edge of the circle is drawn, and which lies over which.
import type {Edge} from '../game/edges.js';
import type {Nib, Pen} from './canvas.js';
import {isDimmed, MARK_TONES, type Scene} from './scene.js';
import {type Look, type Style, stoneOf} from './span.js';

/** From here on half blocks crowd each other, and Braille is clearer. */
const BRAILLE_FROM = 8;

const LAYERS = {receding: 0, empty: 1, marked: 2, dimmed: 3, coloured: 4, chosen: 5};

export function penFor(scene: Scene, look: Look, edge: Edge): Pen {
	const isAscii = look.style === 'ascii';
	const usesBraille = look.style === 'braille' || (look.style === 'auto' && scene.vertices >= BRAILLE_FROM);
	const colour = scene.colouring[edge];
	// No player's edge is drawn as a double row of dots.
	const chosen = (glyph: string, style: Style): Pen => ({
		nib: isAscii ? {glyph} : 'thick',
		style: {...style, bold: true},
		layer: LAYERS.chosen,
	});
	if (edge === scene.cursor) {
		return {...chosen('o', {tone: colour ?? undefined}), dash: scene.missing?.includes(edge) ? 4 : 1};
	}
	if (edge === scene.better) return chosen('*', {tone: 'win'});
	if (edge === scene.reply?.edge) return chosen('+', {tone: scene.reply.colour});

	if (colour) {
		const isDim = isDimmed(scene, edge);
		const inColour: Nib = isAscii ? 'line' : usesBraille ? 'thin' : 'block';
		const byShape: Nib = colour === 'red' && !isAscii ? 'block' : {glyph: stoneOf(colour, look)};
		return {
			nib: look.hasColour ? inColour : byShape,
			style: isDim ? {tone: `${colour}Dim`} : {tone: colour, bold: isAscii || usesBraille},
			layer: isDim ? LAYERS.dimmed : LAYERS.coloured,
		};
	}

	const fine: Nib = isAscii ? 'line' : 'thin';
	if (scene.spoiled?.includes(edge)) {
		const nib = scene.spotlight && !isAscii ? 'thick' : fine;
		return {nib, style: {tone: 'spoiled'}, layer: LAYERS.marked};
	}
	if (scene.spotlight?.edges.includes(edge)) return {nib: fine, style: {bold: true}, layer: LAYERS.marked};
	if (scene.receding?.includes(edge))
		return {nib: isAscii ? {glyph: '.'} : fine, style: {tone: 'ghost'}, dash: 2, layer: LAYERS.receding};
	const kind = scene.marks?.get(edge)?.kind;
	if (!kind) return {nib: fine, style: {tone: 'faint'}, layer: LAYERS.empty};
	// Where the players' edges are Braille too, these are lighter.
	const dash = usesBraille ? 2 : 1;
	const layer = kind === 'win' ? LAYERS.marked : LAYERS.empty;
	return {nib: isAscii && kind === 'win' ? {glyph: '+'} : fine, style: {tone: MARK_TONES[kind]}, dash, layer};
}
