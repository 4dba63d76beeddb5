import {expect, test} from 'vitest';
import {KEYS} from '../../../scripts/virtual-terminal.js';
import {adviseBlue} from '../../../source/coach/lesson/blue-strategy.js';
import {lessonParts} from '../../../source/coach/lesson/parts.js';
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
	for (let text = await ui.press('\r'); text.includes('Part'); text = await ui.press(PAGE_DOWN)) {
		parts.add(/Part (\d)/.exec(text)[1]);
		const {slide, tutor} = pages.shift();
		ui.match?.hurry();
		const last = (slide?.text ?? tutor?.text(ui.match.state.position, 0) ?? ['at random.']).at(-1);
		// The proof's list of dots follows the learner's colouring.
		expect(await ui.settled()).toMatch(new RegExp(last.split(' ').at(-1).replace(/\d+/, '\\d+')));
	}
	expect([...parts]).toEqual([...'12345']);
});

test("steps through the proof on the learner's own colouring", async () => {
	const ui = await openLesson();
	await ui.click('Six dots cannot');
	await ui.press('12\r\r13\r14\r\r15\r16\r\r24\r\r');
	expect((await ui.press(']]')).replace(/[^\w,.]+/g, ' ')).toMatch(/three Blue edges run to.* 2, 4.* and 6/);
	expect(await ui.press(']]')).toContain('1-2-4');
});

test('opens with the party, and shows the grid and then the colouring of K16 before it names the field', () => {
	const [first, , , fourth] = lessonParts(new Array(15).fill('red'));
	expect(first.pages[0].slide.text[0]).toMatch(/six people.*friends.*strangers/);
	const firstWith = isIt => fourth.pages.findIndex(({slide}) => isIt(slide));
	const order = [slide => /grid/.test(slide.text), slide => slide.vertices === 16, slide => /GF/.test(slide.text)];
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

test("holds back a move that breaks Blue's rules, and wins by those that keep them", async () => {
	const ui = await openLesson();
	await ui.click('How Blue wins');
	await ui.press(']]');
	const {match} = ui;
	const objections = [];
	for (match.hurry(); !match.state.position.result; match.hurry()) {
		const advised = adviseBlue(match.state.position).flatMap(({worstForRed}) => worstForRed);
		const other = legalEdges(match.state.position).find(edge => !advised.includes(edge));
		if (other !== undefined) objections.push(await ui.press(`#${other}\r`));
		await ui.press(`#${advised[0]}\r`);
	}
	expect(objections.length).toBeGreaterThan(2);
	expect(objections.filter(text => /Rule \(i+\) drops|leaves dots/.test(text))).toEqual(objections);
	expect(await ui.settled()).toContain('Blue wins');
});
