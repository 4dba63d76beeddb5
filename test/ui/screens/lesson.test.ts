import {describe, expect, test} from 'vitest';
import {KEYS} from '../../../scripts/virtual-terminal.js';
import {habitEdges} from '../../../source/coach/habits.js';
import {lessonParts} from '../../../source/coach/lesson/parts.js';
import {drillText, winningPages} from '../../../source/coach/lesson/winning.js';
import {legalEdges} from '../../../source/game/position.js';
import {Solver} from '../../../source/solver/solver.js';
import {openInterface} from '../../support/interface.js';

const PAGE_DOWN = '\u001b[6~';
const openLesson = options => openInterface({...options, first: {screen: 'lessonMenu'}});

test.each([
	[80, 24],
	[60, 20],
	[60, 18],
])('runs through all five parts at %i×%i with no text cut off', async (columns, rows) => {
	const ui = await openLesson({columns, rows});
	const pages = lessonParts(new Array(15).fill('red')).flatMap(part => part.pages);
	const parts = new Set();
	for (let text = await ui.press('\r'); text.includes('Learn · '); text = await ui.press(PAGE_DOWN)) {
		parts.add(/Learn · (\w+)/.exec(text)[1]);
		const {slide, drill, tutor} = pages.shift();
		ui.match?.hurry();
		const last = (
			slide?.text ??
			(drill && drillText(drill, false)) ??
			tutor?.text(ui.match.state.history.game.start, ui.match.state.history.played, 0) ?? ['at random.']
		).at(-1);
		// The proof's list of dots follows the learner's colouring.
		expect(await ui.settled()).toMatch(
			new RegExp(last.split(' ').at(-1).replace(/\W/g, '\\$&').replace(/\d+/, '\\d+')),
		);
	}
	expect([...parts]).toEqual(['The', 'How', 'Five', 'Six', 'Three']);
});

test("steps through the proof on the learner's own colouring", async () => {
	const ui = await openLesson();
	await ui.click('Six dots always');
	await ui.press('12\r\r13\r14\r\r15\r16\r\r24\r\r');
	expect((await ui.press(']]')).replace(/[^\w,.]+/g, ' ')).toMatch(/three Blue edges run to.* 2, 4.* and 6/);
	expect(await ui.press(']]')).toContain('1-2-4');
});

test('opens with the party, and shows the grid and then the colouring of K16 before it says how it was found', () => {
	const [first, , , , fourth] = lessonParts(new Array(15).fill('red'));
	expect(first.pages[0].slide.text[0]).toMatch(/six people.*friends.*strangers/);
	const firstWith = isIt => fourth.pages.findIndex(({slide}) => isIt(slide));
	const order = [slide => /grid/.test(slide.text), slide => slide.vertices === 16, slide => /algebra/.test(slide.text)];
	expect(order.map(firstWith)).toEqual([0, 1, 5]);
});

test('replays K16 as a drawn game', async () => {
	const ui = await openLesson();
	await ui.click('Three colours');
	expect(await ui.press(`]p${KEYS.end}`)).toMatch(/on move 120.*Draw: the board is full/s);
});

test('keeps a practice game while other pages are in view', async () => {
	const ui = await openLesson();
	await ui.press('\r]]12\r][');
	expect(ui.match.state.history.line[0]).toBe(0);
});

test.each([
	[0, 'The party and the game'],
	[1, 'Five dots can end in a draw'],
	[4, 'How Blue wins'],
])('part %i keeps its number, wherever the menu lists it', async (part, title) => {
	expect((await openInterface({first: {screen: 'lesson', part}})).text).toContain(`Learn · ${title}`);
});

test("a drill's answer is hidden until an edge is tried, and a right one leads on", async () => {
	const ui = await openLesson();
	const {position} = winningPages()[2].drill;
	expect(await ui.press('j\r\r\r')).toContain("Find Blue's win");
	const status = () => ui.text.split('\n').slice(-4).join(' ');
	expect(status()).not.toMatch(/wins|loses/);
	await ui.press('\r');
	expect(status()).toMatch(/^(?!.*wins).*\d-\d loses\. Keep your lead.*Try again/);
	expect(await ui.press(`#${habitEdges(position)[0]}\r`)).toContain('Right!');
	expect(await ui.press('\r')).toMatch(/4 \/ 23.*Find Blue's win/s);
});

describe('the game against perfect', () => {
	const solver = new Solver({memory: 8});

	async function openTutored() {
		const ui = await openLesson();
		await ui.press(`j\r${']'.repeat(winningPages().length)}`);
		ui.match.hurry();
		await ui.settled();
		return ui;
	}

	async function playOut(ui, slips) {
		const {match} = ui;
		const objections = [];
		for (match.hurry(); !match.state.position.result; match.hurry()) {
			const {position} = match.state;
			const {verdicts} = solver.analyse(position);
			const losing = legalEdges(position).find(edge => verdicts.get(edge).outcome === 'loss');
			if (slips && losing !== undefined) objections.push(await ui.press(`#${losing}\r`));
			await ui.press(`#${habitEdges(position)[0]}\r`);
		}
		return objections;
	}

	test('is plainly a game, and takes any edge that wins', async () => {
		const ui = await openTutored();
		expect(ui.text).toMatch(/Red \(perfect\).*Blue: your move.*A real game.*Your move, Blue.*Enter play/s);
		const {position} = ui.match.state;
		const stray = legalEdges(position).find(edge => !habitEdges(position).includes(edge));
		expect(await ui.press(`#${stray}\r`)).toContain('wins too');
		expect(ui.match.state.history.line[1]).toBe(stray);
	});

	test('holds back a losing edge, is won by the habits, and leads to a game with no tutor', async () => {
		const ui = await openTutored();
		const objections = await playOut(ui, true);
		expect(objections.length).toBeGreaterThan(2);
		expect(objections.filter(text => /\d-\d loses/.test(text) && !/\d-\d wins/.test(text))).toEqual(objections);
		expect(await ui.settled()).toMatch(new RegExp(`Blue wins.*losing edge ${objections.length}`, 's'));
		await ui.press('n');
		await playOut(ui, false);
		expect(await ui.settled()).toMatch(/Blue wins.*You never chose a losing edge/s);
		expect(await ui.press('\r')).toMatch(/Sim +six dots.*Red \(perfect\).*Unsafe for/s);
	});
});

test('a part opens where it was left, also in a later run, until it is read to its end', async () => {
	const openPart = home => openInterface({home, first: {screen: 'lesson', part: 4}});
	const first = await openPart();
	expect(await first.press(']'.repeat(19))).toContain('20 / 23');
	const ui = await openPart(first.home);
	expect(ui.text).toContain('20 / 23');
	expect(await ui.press(KEYS.home)).toContain(' 1 / 23');
	expect(await ui.press(']'.repeat(23))).toContain('Five dots can end in a draw');
	expect((await openPart(first.home)).text).toContain(' 1 / 23');
});
