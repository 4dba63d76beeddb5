// The worksheet's HTML. No text in it comes from outside.
import type {SolvedPuzzle} from '../../../coach/puzzles.js';
import {effectSentence} from '../../../coach/why.js';
import {tag} from '../../../draw/markup.js';
import {LINE_NAMES} from '../../../draw/print-colours.js';
import {type Scene, sceneOf} from '../../../draw/scene.js';
import {BOARD_SIZE, boardShapes, TEXT_LOOK} from '../../../draw/svg-board.js';
import {edgeCount} from '../../../game/edges.js';
import {emptyPosition, mover, play, playAll} from '../../../game/position.js';
import {COLOUR_NAMES, createRules} from '../../../game/rules.js';
import {formatEdges} from '../../../notation/edge-text.js';
import {formatPosition, parsePosition} from '../../../notation/position-text.js';
import {edgesText, endingText} from '../../../text/wording.js';

const RULES = createRules();
/** Red has completed 1-2-4. */
const LOST_GAME = parsePosition('R.R...R..B....B');
const SMALL_BOARD_WEIGHT = 1.5;
/** A line to write on. */
const BLANK = '<span class="blank"></span>';

export function rulesSection(): string {
	return `<section class="rules"><div>
<h2>Rules</h2>
<ol>
<li>Two people play, <b class="red">Red</b> and <b class="blue">Blue</b>. Red goes first.</li>
<li>Take turns to colour one edge: a dotted line between two numbered dots. With one pencil, draw Red ${LINE_NAMES.red} and Blue ${LINE_NAMES.blue}.</li>
<li><b>Complete a triangle in your own colour, and you lose.</b> Only triangles with a numbered dot at each corner count.</li>
</ol>
<p>Write your names on the score sheet, and each move as its two dots: 1-2.</p>
<p><b>To think about:</b> can all ${edgeCount(RULES.vertices)} edges be coloured with nobody losing? What if there were only five dots?</p>
</div><figure>${board(sceneOf(LOST_GAME), 'A game that Red has lost', SMALL_BOARD_WEIGHT)}<figcaption>Red made 1-2-4, and lost.</figcaption></figure></section>`;
}

export function gameSection(number: number): string {
	const edges = edgeCount(RULES.vertices);
	const cell = (move: number): string => (move > edges ? '<td class="unused"></td>' : '<td></td>');
	const rounds = Array.from({length: Math.ceil(edges / 2)}, (_, index) => index + 1);
	return `<section class="game">${board(sceneOf(emptyPosition(RULES)), 'An empty board')}<div>
<h2>Game ${number}</h2>
<table>
<tr><th>Round</th><th>Red: ${BLANK}</th><th>Blue: ${BLANK}</th></tr>
${rounds.map(round => `<tr><td>${round}</td>${cell(2 * round - 1)}${cell(2 * round)}</tr>`).join('\n')}
</table>
</div></section>`;
}

export function puzzlesSection(puzzles: readonly SolvedPuzzle[]): string {
	const figures = puzzles.map(({position, grade}, index) => {
		const caption = `<b>${index + 1}. ${COLOUR_NAMES[mover(position)]} to move</b> (${grade})`;
		return `<figure><figcaption>${caption}</figcaption>${board(sceneOf(position), formatPosition(position), SMALL_BOARD_WEIGHT)}<p>Winning edge ${BLANK}</p></figure>`;
	});
	return `<section class="puzzles">
<h2>Puzzles</h2>
<p>Find an edge that wins, however well the other player replies. <b class="red">Red</b> is ${LINE_NAMES.red} and <b class="blue">Blue</b> is ${LINE_NAMES.blue}. Start by listing each player's safe edges: those that would not complete their triangle.</p>
${figures.join('')}
</section>`;
}

export function answersSection(puzzles: readonly SolvedPuzzle[], command: string): string {
	return `<section class="answers">
<h2>Answers</h2>
<p><b>To think about:</b> somebody must lose. Of the five edges at one dot, three share a colour. If two of their far ends are joined in that colour, that is a triangle; if none are, the three ends make one in the other colour. On five dots the game can be a draw: colour the outside Red and the star inside Blue.</p>
${puzzles.map(answer).join('\n')}
<p>To make this sheet again: <code>${command}</code></p>
</section>`;
}

function answer({position, answers, line, seed}: SolvedPuzzle, index: number): string {
	const {vertices} = position.rules;
	const [first] = line;
	const spotlight = {edges: [first], vertices: []};
	const paragraphs = [
		`<b>${index + 1}. ${COLOUR_NAMES[mover(position)]} wins with ${edgesText(vertices, answers, 'or', answers.length)}.</b> Every other edge loses.`,
		`Take ${formatEdges(vertices, [first])}, drawn thick. ${effectSentence(position, first)} Best play is ${formatEdges(vertices, line)}. ${endingText(playAll(position, line))}`,
		`To play it out: <code>sim puzzle --seed ${seed}</code>`,
	];
	const picture = board({...sceneOf(play(position, first)), spotlight}, 'The winning edge', SMALL_BOARD_WEIGHT);
	const text = paragraphs.map(each => `<p>${each.replace(/\d(-\d)+/g, '<span class="edge">$&</span>')}</p>`);
	return `<div class="answer">${picture}<div>${text.join('')}</div></div>`;
}

function board(scene: Scene, description: string, weight?: number): string {
	const frame = {viewBox: `0 0 ${BOARD_SIZE} ${BOARD_SIZE}`, role: 'img', 'aria-label': description, ...TEXT_LOOK};
	return tag('svg', frame, boardShapes(scene, {x: BOARD_SIZE / 2, y: BOARD_SIZE / 2}, weight).join(''));
}
