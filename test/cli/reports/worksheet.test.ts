import {execFileSync} from 'node:child_process';
import {expect, test} from 'vitest';
import {CLI} from '../../../scripts/virtual-terminal.js';
import {HABITS} from '../../../source/coach/habits.js';
import {puzzleSet} from '../../../source/coach/puzzle-set.js';
import {edgeName} from '../../../source/game/edges.js';
import {mainLine} from '../../../source/game/game.js';
import {canonicalForm} from '../../../source/notation/canonical-form.js';
import {parsePosition} from '../../../source/notation/position-text.js';
import {Solver} from '../../../source/solver/solver.js';
import {sim} from '../../support/command.js';
import {namesOf, THROWN_GAME} from '../../support/games.js';
import {gamesOf} from '../../support/sheets.js';

const worksheet = (...args) => sim(['worksheet', ...args]).stdout;
const page = worksheet('--puzzles', '6', '--boards', '3', '--seed', '7');
const found = (pattern, html = page) => [...html.matchAll(pattern)].map(([, text]) => text);
const textOf = html => html.replace(/<[^>]*>/g, '');

test('it is one lesson, with the boards and the graded puzzles asked for, and the answers apart', () => {
	const [pupils, teacher] = page.split('class="answers"');
	expect(found(/<h2>(.*?)</g, pupils).join()).toBe(
		'Part 1: Play,Game 1,Game 2,Game 3,Part 2: Five dots,Part 3: Six dots,Part 4: Puzzles',
	);
	expect(found(/to move<\/b> \((\w+)/g)).toEqual(['easy', 'easy', 'medium', 'medium', 'hard', 'hard']);
	// An edge with a dash would become a date in a spreadsheet.
	expect(textOf(pupils.split('</style>')[1])).not.toMatch(/wins with|\d-\d/);
	for (const {name} of HABITS) expect(teacher).toContain(name);
});

test.each([
	[0, 0],
	[2, 1],
	[3, 7],
	[6, 0],
])(
	"with %i boards and %i puzzles, the teacher's pages start a new sheet when both sides are printed",
	(boards, puzzles) => {
		const html = worksheet('--boards', `${boards}`, '--puzzles', `${puzzles}`, '--grade', 'easy');
		expect(html.match(/class="page"/g).length % 2).toBe(0);
		expect(html).toMatch(/\.answers \{ break-before: page/);
	},
);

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

test.each(['Year 8', "-Ann's $5 club"])(
	'the title %j keeps the name Sim, and the command that it prints repeats it',
	title => {
		const html = worksheet('--grade', 'medium', '--puzzles', '2', `--title=${title}`);
		expect(found(/<header>(.*?)<\/header>/g, html)[0]).toContain('Sim');
		const flags = found(/again: <code>sim worksheet (.*?)</g, html)[0].replace(/&#(\d+);/g, (_, code) =>
			String.fromCharCode(code),
		);
		expect(execFileSync('sh', ['-c', `"$0" "$1" worksheet ${flags}`, process.execPath, CLI]).toString()).toBe(html);
	},
);

test('no puzzle is a relabelling of another, even once K6 has no more', () => {
	const positions = puzzleSet(8, 1, 'hard').map(({position}) => position);
	expect(new Set(positions.map(position => canonicalForm(position).text)).size).toBe(8);
	expect(new Set(positions.map(({rules}) => rules.vertices))).toEqual(new Set([6, 7]));
});

/** The first game's heading and table, with the blanks and the empty cells filled in. */
function typedSheet(delimiter, names, moves) {
	const [heading] = found(/<h2>(Game.*?)</g);
	const [blanks, cells] = [[...names], moves.split(' ')];
	const filled = found(/<table>(.*?)<\/table>/gs)[0]
		.replace(/<span class="blank">/g, () => blanks.shift())
		.replace(/<td><\/td>/g, () => `<td>${cells.shift() ?? ''}</td>`);
	const rows = found(/<tr>(.*?)<\/tr>/g, filled).map(row => found(/<t[hd][^>]*>(.*?)<\/t[hd]>/g, row).map(textOf));
	return [heading, ...rows.map(row => row.join(delimiter))].join('\n');
}

test.each([',', ';', '\t'])('a score sheet typed as it is printed, with %j between cells, reads back', delimiter => {
	const longest = '5-6 1-5 2-5 2-4 1-2 1-6 3-6 4-5 2-3 3-4 4-6 1-3 1-4 2-6 3-5';
	for (const names of [
		['Ann', 'Bob'],
		['Mary Jo', 'Ed'],
		['', 'Zoë'],
		['', ''],
		['____', '____'],
	]) {
		for (const moves of ['1-2 4-5', '1-2 4-5 1-3', THROWN_GAME, longest]) {
			const [{game}] = gamesOf(typedSheet(delimiter, names, moves.replaceAll('-', '')));
			expect(namesOf(mainLine(game))).toBe(moves);
			expect([game.tags.RedName ?? '', game.tags.BlueName ?? '']).toEqual(names.map(name => name.replaceAll('_', '')));
		}
	}
});
