// The review of a class as a page to project or print.
import {type Judgement, summaryText} from '../../../coach/review.js';
import {escapeXml} from '../../../draw/markup.js';
import {printable} from '../../../game/quoting.js';
import {formatPosition} from '../../../notation/position-text.js';
import {board, htmlPage, paragraph} from '../html-page.js';
import {type Entry, isReviewed, type Reviewed} from './entries.js';
import {keyText, mistakePicture, type Picture, rashPicture} from './pictures.js';
import {pupilsOf} from './pupils.js';
import {remarksOn, rollCall, skippedSheets} from './roll-call.js';
import {SLIP_STYLE, slipsSection} from './slips.js';
import {gameTable, moveTable, outcomeScope, playedOnText} from './table.js';
import {
	PITFALLS_SCOPE,
	PITFALLS_TITLE,
	type Pitfall,
	pitfallsOf,
	pupilsText,
	shapeOf,
	situationText,
	totalsText,
} from './totals.js';

/** To be seen from the back of a room. */
const BOARD_WEIGHT = 2;

const STYLE = `
h2 { margin-top: 5mm; }
.pitfalls { display: grid; grid-template-columns: 1fr 1fr; gap: 4mm 8mm; }
figure { text-align: left; break-inside: avoid; overflow-wrap: anywhere; }
figure svg { width: 62mm; margin-bottom: 1mm; }
figcaption p { margin-bottom: 0.5mm; }
.remarks { margin-top: 3mm; padding: 2mm 3mm 1mm; border: 0.4mm solid; overflow-wrap: anywhere; }
.remarks h2 { margin-top: 0; }
.whole { break-inside: avoid; }
table { font-size: 9pt; }
tr { break-inside: avoid; }
th, td { padding: 1mm 1.5mm; border-bottom: 0.2mm solid; text-align: left; vertical-align: top; }
.wide { overflow-wrap: anywhere; min-width: 16mm; }
.narrow { white-space: nowrap; }
@media screen { body { max-width: 64em; font-size: 14pt; } figure svg { width: 75%; } table { font-size: 11pt; } }
`;

export function classReport(entries: readonly Entry[]): string {
	const games = entries.filter(isReviewed);
	const files = [...new Set(entries.map(({file}) => file))];
	const pupils = pupilsOf(entries);
	const remarks = [...skippedSheets(entries), ...entries.flatMap(remarksOn)];
	const key = games.length > 0 ? keyText(games[0].end.rules) : '';
	return htmlPage('Sim: class report', STYLE + SLIP_STYLE, [
		'<h1>Sim: class report</h1>',
		...(files.length === 1 && files[0] ? [paragraph(printable(files[0]))] : []),
		...rollCall(pupils).map(text => `<p><b>${escapeXml(text)}</b></p>`),
		...totalsText(entries).map(paragraph),
		...(remarks.length > 0
			? ['<section class="remarks"><h2>To check</h2>', ...remarks.map(paragraph), '</section>']
			: []),
		...section(PITFALLS_TITLE, `${PITFALLS_SCOPE} ${key}`, pitfallsOf(games, 'missed'), mistakePicture),
		...section(
			`Needless ${shapeOf(games)}s`,
			'A safe edge was left in each of these.',
			pitfallsOf(games, 'isRash'),
			rashPicture,
		),
		'<h2>Games</h2>',
		tableOf(gameTable(files.length > 1 ? entries : entries.map(entry => ({...entry, file: undefined})))),
		...(entries.length === 1 ? games.flatMap(movesSection) : []),
		...slipsSection(pupils),
	]);
}

function movesSection(game: Reviewed): string[] {
	if (game.judgements.length === 0) return [];
	const sentences = [...outcomeScope(game), ...playedOnText(game), summaryText(game.judgements, game.end)];
	return ['<h2>Moves</h2>', ...sentences.map(paragraph), tableOf(moveTable(game))];
}

function section(
	title: string,
	lead: string,
	pitfalls: readonly Pitfall[],
	draw: (judgement: Judgement) => Picture,
): string[] {
	if (pitfalls.length === 0) return [];
	const figures = pitfalls.map(pitfall => {
		const [{judgement}] = pitfall;
		const {scene, text} = draw(judgement);
		const caption = `<p><b>${escapeXml(pupilsText(pitfall))}</b></p>${paragraph(`${situationText(pitfall[0])}.`)}${paragraph(text)}`;
		return `<figure>${board(scene, formatPosition(judgement.position), BOARD_WEIGHT)}<figcaption>${caption}</figcaption></figure>`;
	});
	return [
		`<section class="whole"><h2>${title}</h2>${paragraph(lead)}<div class="pitfalls">`,
		...figures,
		'</div></section>',
	];
}

function tableOf([headings, ...rows]: ReturnType<typeof gameTable>): string {
	const mayWrap = headings.map(heading => /^(File|Sheet|Red|Blue|Green|Notes|)$/.test(String(heading)));
	const cells = (row: (typeof rows)[number]): string =>
		row.map((cell, at) => `<td class="${mayWrap[at] ? 'wide' : 'narrow'}">${escapeXml(String(cell))}</td>`).join('');
	const head = `<thead><tr>${headings.map(heading => `<th>${heading}</th>`).join('')}</tr></thead>`;
	return ['<table>', head, ...rows.map(row => `<tr>${cells(row)}</tr>`), '</table>'].join('\n');
}
