import {expect, test} from 'vitest';
import {puzzleSet} from '../../source/coach/puzzle-set.js';
import {edgeName} from '../../source/game/edges.js';
import {canonicalForm} from '../../source/notation/canonical-form.js';
import {parsePosition} from '../../source/notation/position-text.js';
import {Solver} from '../../source/solver/solver.js';
import {sim} from '../support/command.js';

const worksheet = (...args) => sim(['worksheet', ...args]).stdout;
const page = worksheet('--puzzles', '6', '--boards', '3', '--seed', '7');
const found = (pattern, html = page) => [...html.matchAll(pattern)].map(([, text]) => text);
const textOf = html => html.replace(/<[^>]*>/g, '');

test('it has the boards and the graded puzzles asked for, and then the answers on a new page', () => {
	expect(found(/<h2>(.*?)</g)).toEqual(['Rules', 'Game 1', 'Game 2', 'Game 3', 'Puzzles', 'Answers']);
	expect(found(/to move<\/b> \((\w+)/g)).toEqual(['easy', 'easy', 'medium', 'medium', 'hard', 'hard']);
	expect(page).toMatch(/\.answers \{ break-before: page/);
	expect(page.split('class="answers"')[0]).not.toContain('wins with');
	expect(found(/<h2>(.*?)</g, worksheet('--puzzles', '0', '--boards', '0'))).toEqual(['Rules']);
});

test('each answer lists just the edges that win its puzzle', () => {
	const solver = new Solver();
	const winners = found(/aria-label="([RB.]+)"/g).map(text =>
		[...solver.analyse(parsePosition(text)).verdicts]
			.flatMap(([edge, {outcome}]) => (outcome === 'win' ? edgeName(6, edge) : []))
			.sort(),
	);
	expect(winners).toHaveLength(6);
	expect(found(/wins with (.*?)\./g, textOf(page)).map(list => list.match(/\d-\d/g))).toEqual(winners);
});

test('it has no script and nothing to fetch, whatever its title', () => {
	const html = worksheet('--title', '</title><script>&\u001b', '--puzzles', '1');
	expect(html).not.toMatch(/<script|<link|<img|src=|href=|url\(|@import|http|[^\P{Cc}\n]/u);
	expect(html).toContain('<h1>&#60;/title&#62;&#60;script&#62;&#38;');
});

test('the command on the answer page makes the same sheet', () => {
	const html = worksheet('--grade', 'medium', '--puzzles', '2');
	expect(worksheet(...found(/<code>sim worksheet (.*?)</g, html)[0].split(' '))).toBe(html);
});

test('no puzzle is a relabelling of another, even once K6 has no more', () => {
	const positions = puzzleSet(8, 1, 'hard').map(({position}) => position);
	expect(new Set(positions.map(({rules, colouring}) => canonicalForm(rules.vertices, colouring).text)).size).toBe(8);
	expect(new Set(positions.map(({rules}) => rules.vertices))).toEqual(new Set([6, 7]));
});
