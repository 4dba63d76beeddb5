// The pupils' pages of the worksheet. No text in them comes from outside.
import type {SolvedPuzzle} from '../../../coach/puzzles.js';
import {LINE_NAMES} from '../../../draw/print-colours.js';
import {sceneOf} from '../../../draw/scene.js';
import {edgeCount} from '../../../game/edges.js';
import {emptyPosition, mover} from '../../../game/position.js';
import {COLOUR_NAMES, createRules} from '../../../game/rules.js';
import {formatPosition, parseDraft, parsePosition} from '../../../notation/position-text.js';
import {board} from '../html-page.js';

const RULES = createRules();
const PUZZLES_A_PAGE = 6;
/** Red has completed 1-2-4. */
const LOST_GAME = parsePosition('R.R...R..B....B');
/** Only the five edges at dot 1. */
const ONE_DOT = parseDraft('.....xxxxxxxxxx');
/** Red from dot 1 to dots 3, 4 and 5, and the three edges among those. */
const THREE_ALIKE = parseDraft('xRRRxxxxx..x.xx');
/** A line to write on. */
const BLANK = '<span class="blank"></span>';

const emptyBoard = (vertices: number, weight?: number): string =>
	board(sceneOf(emptyPosition(createRules({vertices}))), `An empty board of ${vertices} dots`, weight);

export function rulesSection(): string {
	return `<section class="beside rules"><div>
<h2>Part 1: Play</h2>
<ol>
<li>Two people play, <b class="red">Red</b> and <b class="blue">Blue</b>. Red goes first.</li>
<li>Take turns to colour one edge: a dotted line between two numbered dots. With one pencil, draw Red ${LINE_NAMES.red} and Blue ${LINE_NAMES.blue}.</li>
<li><b>Complete a triangle in your own colour, and you lose.</b> Only triangles with a numbered dot at each corner count. Check after every move.</li>
</ol>
<p>Write your names on the score sheet. Write each move as its two dots, with nothing between them: <b>12</b> is the edge from dot 1 to dot 2. At the end, write down who lost. Swap colours after each game.</p>
</div><figure>${board(sceneOf(LOST_GAME), 'A game that Red has lost')}<figcaption>Red took 12, 14 and 24, and lost.</figcaption></figure></section>`;
}

export function gameSection(number: number): string {
	const edges = edgeCount(RULES.vertices);
	const cell = (move: number): string => (move > edges ? '<td class="unused"></td>' : '<td></td>');
	const rounds = Array.from({length: Math.ceil(edges / 2)}, (_, index) => index + 1);
	return `<section class="beside game">${emptyBoard(RULES.vertices, 1)}<div>
<h2>Game ${number}</h2>
<table>
<tr><th>Round</th><th>Red: ${BLANK}</th><th>Blue: ${BLANK}</th></tr>
${rounds.map(round => `<tr><td>${round}</td>${cell(2 * round - 1)}${cell(2 * round)}</tr>`).join('\n')}
</table>
<p class="loser"><b>Who lost?</b> <span class="box"></span></p>
</div></section>`;
}

export function fiveDotsSection(): string {
	return `<section>
<h2>Part 2: Five dots</h2>
<p>If every edge is coloured and nobody has a triangle, the game is a <b>draw</b>. Did any of your games end in one?</p>
<p>Now work together. Try to colour all ten edges of a board below, with no triangle in one colour.</p>
<div class="beside tries">${emptyBoard(5).repeat(3)}</div>
<p class="question">When you have a draw, look at any one dot. It has ${BLANK} red edges and ${BLANK} blue edges.</p>
</section>`;
}

export function proofSection(): string {
	return `<section class="proof">
<h2>Part 3: Six dots</h2>
<p>There are 32,768 ways to colour the 15 edges. Prove that none is a draw, without trying them all.</p>
<div class="beside">${board(sceneOf(ONE_DOT), 'The five edges at dot 1')}<ol class="question">
<li>How many edges meet at dot 1? ${BLANK}</li>
<li>Colour them. Try to use each colour twice at most. Can you? ${BLANK}</li>
<li>So, however the game went, at least ${BLANK} of the edges at dot 1 have the same colour.</li>
</ol></div>
<div class="beside">${board(sceneOf(THREE_ALIKE), 'Three red edges at dot 1')}<ol class="question" start="4">
<li>Say that they are red, and go to dots 3, 4 and 5. If 34 is red too, there is a red triangle. Its corners are ${BLANK}</li>
<li>What if 35 is red? ${BLANK} Or 45? ${BLANK}</li>
<li>To avoid those, 34, 35 and 45 must all be ${BLANK}</li>
<li>Colour them so. What have you made? ${BLANK}</li>
</ol></div>
<ol class="question" start="8">
<li>Would it matter if the three edges were blue, or went to other dots? ${BLANK}</li>
<li>So on six dots, somebody must ${BLANK}</li>
<li>Which step goes wrong on five dots? ${BLANK}</li>
</ol>
</section>`;
}

export function puzzlePages(puzzles: readonly SolvedPuzzle[]): string[] {
	const figures = puzzles.map(({position, grade}, index) => {
		const caption = `<b>${index + 1}. ${COLOUR_NAMES[mover(position)]} to move</b> (${grade})`;
		return `<figure><figcaption>${caption}</figcaption>${board(sceneOf(position), formatPosition(position))}<p>Winning edge ${BLANK}</p></figure>`;
	});
	const lead = `<h2>Part 4: Puzzles</h2>
<p>Find an edge that wins, however well the other player replies. <b class="red">Red</b> is ${LINE_NAMES.red} and <b class="blue">Blue</b> is ${LINE_NAMES.blue}. Start by listing each player's safe edges: those that would not complete their triangle.</p>`;
	return Array.from({length: Math.ceil(figures.length / PUZZLES_A_PAGE)}, (_, page) => {
		const own = figures.slice(page * PUZZLES_A_PAGE, (page + 1) * PUZZLES_A_PAGE);
		return `${page === 0 ? lead : ''}<div class="puzzles">${own.join('')}</div>`;
	});
}
