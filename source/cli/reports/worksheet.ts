import {puzzleSet} from '../../coach/puzzle-set.js';
import {escapeXml} from '../../draw/markup.js';
import {freshSeed} from '../../game/choice.js';
import {InputError} from '../../game/input-error.js';
import {printable} from '../../game/quoting.js';
import type {Options} from '../args/options.js';
import {deliver, requireDeliverable} from '../streams/deliver.js';
import {formatSpreadsheet, spreadsheetKind, wantsSpreadsheet} from '../streams/spreadsheet.js';
import {htmlPage, pageKind} from './html-page.js';
import {BLANK_SHEET, isBlankSheet} from './worksheet/class-sheet.js';
import {fiveDotsSection, gameSection, proofSection, puzzlePages, rulesSection} from './worksheet/pupil.js';
import {STYLE} from './worksheet/style.js';
import {teacherSection} from './worksheet/teacher.js';

const NAME = 'Sim: the triangle game';
const WORKSHEET = pageKind('a worksheet that Sim made', 'answers');
const GAMES_A_PAGE = 3;
const PAGE_FLAGS = ['puzzles', 'boards', 'grade', 'seed', 'title'] as const;

export async function worksheet(options: Options): Promise<void> {
	if (wantsSpreadsheet(options)) return blankClassSheet(options);
	await requireDeliverable(WORKSHEET, options);
	const {puzzles: count = 6, boards = 2, seed = freshSeed(), grade} = options;
	const title = options.title ? printable(options.title) : undefined;
	const puzzles = puzzleSet(count, seed, grade);
	const command = [
		`sim worksheet --puzzles ${count} --boards ${boards} --seed ${seed}`,
		...(grade ? [`--grade ${grade}`] : []),
		...(title ? [`--title${title.startsWith('-') ? '=' : ' '}${shellWord(title)}`] : []),
	];
	const heading = title ? `<h1>${escapeXml(title)}</h1><p>${NAME}</p>` : `<h1>${NAME}</h1>`;
	// The rules take the place of one game.
	const play = [
		`<header>${heading}</header>${rulesSection()}`,
		...Array.from({length: boards}, (_, index) => gameSection(index + 1)),
	];
	const pages = [
		...Array.from({length: Math.ceil(play.length / GAMES_A_PAGE)}, (_, page) =>
			play.slice(page * GAMES_A_PAGE, (page + 1) * GAMES_A_PAGE).join('\n'),
		),
		fiveDotsSection() + proofSection(),
		...puzzlePages(puzzles),
	];
	// Printed on both sides, the answers would otherwise be on the back of a pupil's page.
	if (pages.length % 2 === 1) pages.push('<h2>Your working</h2>');
	const body = [...pages.map(page => `<div class="page">${page}</div>`), teacherSection(puzzles, command.join(' '))];
	await deliver(htmlPage(title ? `${title} - Sim` : NAME, STYLE, body), WORKSHEET, options);
}

async function blankClassSheet(options: Options): Promise<void> {
	const idle = PAGE_FLAGS.find(flag => options[flag] !== undefined);
	if (idle) throw new InputError(`--${idle} is for the page to print, and does not go with a class sheet.`);
	const kind = spreadsheetKind('a blank sheet', isBlankSheet, options);
	await deliver(await formatSpreadsheet(BLANK_SHEET, kind.format), kind, options);
}

/** Double quotes work in every shell, unless the text holds something that a shell expands inside them. */
function shellWord(text: string): string {
	return /["$`\\!]/.test(text) ? `'${text.replaceAll("'", "'\\''")}'` : `"${text}"`;
}
