import {puzzleSet} from '../../coach/puzzle-set.js';
import {escapeXml} from '../../draw/markup.js';
import {freshSeed} from '../../game/choice.js';
import {printable} from '../../notation/text.js';
import type {Options} from '../args/options.js';
import {deliver} from '../streams/deliver.js';
import {answersSection, gameSection, puzzlesSection, rulesSection} from './worksheet/sections.js';
import {STYLE} from './worksheet/style.js';

export async function worksheet(options: Options): Promise<void> {
	const {puzzles: count = 6, boards = 2, seed = freshSeed(), grade, title = 'Sim: the triangle game'} = options;
	const puzzles = puzzleSet(count, seed, grade);
	const command = `sim worksheet --puzzles ${count} --boards ${boards} --seed ${seed}${grade ? ` --grade ${grade}` : ''}`;
	const heading = escapeXml(printable(title));
	const html = [
		'<!doctype html>',
		'<html lang="en">',
		'<meta charset="utf-8">',
		'<meta name="viewport" content="width=device-width">',
		`<title>${heading}</title>`,
		`<style>${STYLE}</style>`,
		`<h1>${heading}</h1>`,
		rulesSection(),
		...Array.from({length: boards}, (_, index) => gameSection(index + 1)),
		...(count > 0 ? [puzzlesSection(puzzles), answersSection(puzzles, command)] : []),
		'</html>',
		'',
	];
	await deliver(html.join('\n'), 'html', options);
}
