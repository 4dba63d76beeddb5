// A slip for each pupil, to cut out and hand back.

import type {Judgement} from '../../../coach/review.js';
import {escapeXml} from '../../../draw/markup.js';
import {type Scene, sceneOf} from '../../../draw/scene.js';
import {edgeName} from '../../../game/edges.js';
import type {Position} from '../../../game/position.js';
import {printable, shortened} from '../../../game/quoting.js';
import {COLOUR_NAMES, COLOURS, type Rules} from '../../../game/rules.js';
import {LAST_ONE_DIGIT_BOARD} from '../../../notation/edge-text.js';
import {formatPosition} from '../../../notation/position-text.js';
import {listText} from '../../../text/wording.js';
import {board, paragraph, phrase} from '../html-page.js';
import {isReviewed} from './entries.js';
import {keyText, mistakePicture, rashPicture} from './pictures.js';
import {lessonOf, type MoveInGame, nameOn, outcomeOf, type Pupil, practiceFor, type Side} from './pupils.js';

const LONGEST_NAME = 60;
/** The board is small, and its labels must still be read. */
const BOARD_WEIGHT = 2.2;
const OUTCOME_WORDS = {win: 'you won', draw: 'a draw', loss: 'you lost'} as const;

/** Each takes the width of the page, so that one straight cut parts it from the next. */
export const SLIP_STYLE = `
.slips { break-before: page; margin-top: 5mm; }
.slip { display: flex; gap: 6mm; align-items: center; padding: 2.5mm 0; border-bottom: 0.2mm dashed; break-inside: avoid; font-size: 0.85em; }
.slip figure { flex: none; width: 50mm; text-align: center; font-size: 0.85em; }
.slip figure svg { width: 48mm; margin-bottom: 0; }
.slip > div { flex: 1; overflow-wrap: anywhere; }
.slip h3 { margin: 0 0 1.5mm; font-size: 1.3em; }
.slip .praise { margin-left: 2mm; font-size: 0.8em; font-weight: normal; }
.slip .move { display: inline-block; min-width: 5.4mm; border: 0.3mm solid transparent; line-height: 1.1; text-align: center; }
.slip .move small { display: block; color: #555; font-size: 0.7em; }
.slip .marked { border-color: #000; border-radius: 1mm; font-weight: bold; }
@media print { .slips { margin-top: 0; } .slips > h2 { display: none; } }
`;

export function slipsSection(pupils: readonly Pupil[]): string[] {
	if (pupils.length === 0) return [];
	return ['<section class="slips"><h2>Slips to hand back</h2>', ...pupils.map(slipOf), '</section>'];
}

function slipOf(pupil: Pupil): string {
	const lesson = lessonOf(pupil);
	const {picture, advice} = lessonFor(pupil, lesson);
	const practice = practiceFor(pupil);
	const text = [
		`<h3>${escapeXml(shortened(pupil.name, LONGEST_NAME))} <span class="praise">${praiseFor(pupil)}</span></h3>`,
		...pupil.sides.map((side, at) =>
			gameParagraph(side, at + 1, lesson?.entry === side.entry ? lesson.judgement : undefined),
		),
		advice,
		practice ? `<p><b>Habit to practise: ${escapeXml(practice.name)}.</b> ${escapeXml(practice.line)}</p>` : '',
	];
	return `<article class="slip">${picture}<div>${text.join('')}</div></article>`;
}

function praiseFor({sides}: Pupil): string {
	const wins = sides.filter(side => outcomeOf(side) === 'win').length;
	if (wins === 0) return '';
	if (wins < sides.length || wins === 1) return `Well done on your ${wins === 1 ? 'win' : `${wins} wins`}!`;
	return `Well played: you won ${wins === 2 ? 'both' : 'all'} your games!`;
}

/** Edges as the worksheet has pupils write them: `12` for 1-2. A triangle such as 1-2-3 stays as it is. */
function asOnPaper(text: string, {vertices}: Rules): string {
	return vertices > LAST_ONE_DIGIT_BOARD ? text : text.replace(/(?<![\d-])(\d)-(\d)(?![\d-])/g, '$1$2');
}

/** A pupil's games count from 1, as on their own paper. */
function gameParagraph(side: Side, number: number, marked: Judgement | undefined): string {
	const {entry, colour} = side;
	const rivals = COLOURS.filter(each => each !== colour)
		.map(each => nameOn({entry, colour: each}))
		.filter(Boolean)
		.map(name => shortened(name, LONGEST_NAME));
	const against = rivals.length > 0 ? ` against ${listText(rivals, 'and', rivals.length)}` : '';
	const moves = isReviewed(entry) ? entry.judgements.map(each => moveMarkup(each, each === marked)).join('') : '';
	const outcome = outcomeOf(side);
	const unread = moves
		? 'read only as far as a move that is not clear'
		: 'not marked, so check your paper with your teacher';
	const end = outcome ? OUTCOME_WORDS[outcome] : entry.error ? unread : moves ? 'not finished' : 'no moves';
	const lead = `<b>Game ${number}</b>, as ${COLOUR_NAMES[colour]}${escapeXml(against)}: ${end}.`;
	const cause = moves && entry.cause ? ` Then ${phrase(printable(entry.cause))}` : '';
	return `<p>${lead}${moves && `<br><span class="moves">${moves}${cause}</span>`}</p>`;
}

/** An edge under its number, so that "move 11" can be found. */
function moveMarkup({position, edge, colour}: Judgement, isMarked: boolean): string {
	const name = asOnPaper(edgeName(position.rules.vertices, edge), position.rules);
	return `<span class="move${isMarked ? ' marked' : ''}"><small>${position.ply + 1}</small> <span class="${colour}">${name}</span></span> `;
}

/** The board at the pupil's mistake. With none, it is the end of their last game. */
function lessonFor(pupil: Pupil, lesson: MoveInGame | undefined): {picture: string; advice: string} {
	if (lesson) {
		const {entry, judgement} = lesson;
		const {position, missed} = judgement;
		const {scene, text} = missed ? mistakePicture(judgement) : rashPicture(judgement);
		const game = pupil.sides.findIndex(side => side.entry === entry) + 1;
		const lead = `<b>Look again at game ${game}, move ${position.ply + 1}.</b> `;
		const advice = `<p>${lead}${phrase(asOnPaper(text, position.rules))}</p>`;
		return {picture: figureOf(scene, position), advice};
	}
	const last = pupil.sides
		.map(({entry}) => entry)
		.filter(isReviewed)
		.findLast(({judgements}) => judgements.length > 0);
	if (!last) return {picture: '', advice: ''};
	return {
		picture: figureOf(sceneOf(last.end), last.end),
		advice: paragraph(
			'No move of yours is known to have thrown a game away. The board shows how your last game ended.',
		),
	};
}

function figureOf(scene: Scene, position: Position): string {
	const caption = `<figcaption>${keyText(position.rules)}</figcaption>`;
	return `<figure>${board(scene, formatPosition(position), BOARD_WEIGHT)}${caption}</figure>`;
}
