// The teacher's pages of the worksheet.
import {HABITS} from '../../../coach/habits.js';
import {PuzzleMaker, type SolvedPuzzle} from '../../../coach/puzzles.js';
import {reasonFor} from '../../../coach/reason.js';
import {escapeXml} from '../../../draw/markup.js';
import {sceneOf} from '../../../draw/scene.js';
import {mover, play, playAll} from '../../../game/position.js';
import {COLOUR_NAMES} from '../../../game/rules.js';
import {formatEdges} from '../../../notation/edge-text.js';
import {parsePosition} from '../../../notation/position-text.js';
import {edgesText, endingText} from '../../../text/wording.js';
import {board, paragraph} from '../html-page.js';

/** The pentagon and the star. */
const DRAW = parsePosition('RBBRRBBRBR');

export function teacherSection(puzzles: readonly SolvedPuzzle[], command: string): string {
	const maker = new PuzzleMaker();
	const answers = puzzles.map((puzzle, index) => answer(puzzle, index, maker));
	return `<section class="answers">
<h1>For the teacher</h1>
<p>Pupils play in pairs, find a draw on five dots, prove that six dots have none, and end with puzzles. Keep this sheet back: it has the answers.</p>
<h2>Part 1: Play</h2>
<p>Watch for pairs who miss a triangle and play on, and for triangles whose corners are only crossings. To mark the games, get a blank sheet with <code>sim worksheet --output class.xlsx</code>, and give each game a row:</p>
<pre>Red   Blue   Moves            Loser
Ann   Bob    12 45 13 46 23   Ann</pre>
<p>Then <code>sim review class.xlsx --output report.html</code> makes a page of the results, of the positions where most pupils went wrong, and of a slip for each pupil. The loser is checked against the moves, which catches a move that was left out.</p>
<div class="beside"><div>
<h2>Part 2: Five dots</h2>
<p>Colour the outside red and the star inside blue. Each is one loop of five edges, so neither holds a triangle. Every draw is this one with the dots renumbered, and each dot has 2 red edges and 2 blue.</p>
<p>A hint for those who are stuck: never let three edges of one colour meet at a dot.</p>
</div>${board(sceneOf(DRAW), 'A draw on five dots')}</div>
<h2>Part 3: Six dots</h2>
<p><b>1.</b> Five. <b>2.</b> No: two and two make only four. <b>3.</b> Three. This is the pigeonhole principle. <b>4.</b> 1, 3 and 4. <b>5.</b> A red triangle on 1, 3 and 5, or on 1, 4 and 5. <b>6.</b> Blue. <b>7.</b> A blue triangle. <b>8.</b> No: swap the colours, or renumber the dots. <b>9.</b> Lose. <b>10.</b> Steps 2 and 3: only four edges meet at a dot, and they can be two of each colour.</p>
<p>So among any six people, three are all friends or three are all strangers, and five are not enough. This is the Ramsey number R(3,3) = 6.</p>
<h2>Five habits that win</h2>
<p>On six dots, Blue wins every game by keeping to these from the first move. Start from the safe edges. Let each habit in turn narrow those that are left, and pass over a habit that none of them meets. Any edge that remains will do.</p>
<ol>${HABITS.map(({name, line}) => `<li><b>${name}.</b> ${line}</li>`).join('')}</ol>
<p>For the first, score 1 if the edge is safe for Red, and take off 1 for each of your safe edges that it makes unsafe. For Red, or in a puzzle, the habits are only a guide.</p>
<p>To make this sheet again: <code>${escapeXml(command)}</code></p>
${answers.length > 0 ? `<div class="solutions"><h2>Part 4: Answers to the puzzles</h2>\n${answers.join('\n')}</div>` : ''}
</section>`;
}

function answer({position, answers, line, seed}: SolvedPuzzle, index: number, maker: PuzzleMaker): string {
	const {vertices} = position.rules;
	const [first] = line;
	const {why} = reasonFor(position, first, maker.analyse(position));
	const winners = edgesText(vertices, answers, 'or', answers.length);
	const text = [
		`<p><b>${index + 1}. ${COLOUR_NAMES[mover(position)]} wins with ${winners}.</b> Every other edge loses.</p>`,
		paragraph(
			`Take ${formatEdges(vertices, [first])}, drawn thick. ${why} Best play is ${formatEdges(vertices, line)}. ${endingText(playAll(position, line))}`,
		),
		`<p>To play it out: <code>sim puzzle --seed ${seed}</code></p>`,
	];
	const picture = board(
		{...sceneOf(play(position, first)), spotlight: {edges: [first], vertices: []}},
		'The winning edge',
	);
	return `<div class="beside answer">${picture}<div>${text.join('')}</div></div>`;
}
