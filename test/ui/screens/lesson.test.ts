import {expect, test} from 'vitest';
import {KEYS} from '../../../scripts/virtual-terminal.js';
import {habitEdges} from '../../../source/coach/habits.js';
import {lessonParts} from '../../../source/coach/lesson/parts.js';
import {drillText, winningPages} from '../../../source/coach/lesson/winning.js';
import {legalEdges} from '../../../source/game/position.js';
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
			tutor?.text(ui.match.state.position, 0) ?? ['at random.']
		).at(-1);
		// The proof's list of dots follows the learner's colouring.
		expect(await ui.settled()).toMatch(new RegExp(last.split(' ').at(-1).replace(/\d+/, '\\d+')));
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
	expect(status()).toMatch(/loses, but \d-\d wins.*Keep your lead/);
	expect(await ui.press(`#${habitEdges(position)[0]}\r`)).toContain('Right!');
	expect(await ui.press('\r')).toMatch(/4 \/ 22.*Find Blue's win/s);
});

test('the game against perfect holds back a move that a habit drops, and is won by those that they keep', async () => {
	const ui = await openLesson();
	await ui.press(`j\r${']'.repeat(winningPages().length)}`);
	const {match} = ui;
	const playOut = async slips => {
		const objections = [];
		for (match.hurry(); !match.state.position.result; match.hurry()) {
			const kept = habitEdges(match.state.position);
			const other = legalEdges(match.state.position).find(edge => !kept.includes(edge));
			if (slips && other !== undefined) objections.push(await ui.press(`#${other}\r`));
			await ui.press(`#${kept[0]}\r`);
		}
		return objections;
	};
	const objections = await playOut(true);
	expect(objections.length).toBeGreaterThan(2);
	expect(objections.filter(text => /Not \d-\d\.|loses at once/.test(text))).toEqual(objections);
	expect(await ui.settled()).toMatch(new RegExp(`Blue wins.*stop you ${objections.length}`, 's'));
	await ui.press('n');
	await playOut(false);
	expect(await ui.settled()).toMatch(/Blue wins.*You kept to the habits/s);
});
