import {judgeGame, reviewOf} from '../../coach/game-review.js';
import {reasonText} from '../../coach/reason.js';
import {decidingMove, judgementText, notableMove, reviewSeconds, summaryText} from '../../coach/review.js';
import {threadedSolver} from '../../engine/helper-pool.js';
import {edgeName} from '../../game/edges.js';
import {nameTag} from '../../game/game.js';
import {InputError} from '../../game/input-error.js';
import {endsOnOwnTriangle, ownTrianglesOnly} from '../../game/kinds.js';
import {publishedRules} from '../../game/published.js';
import {coloursOf} from '../../game/rules.js';
import {formatEdges} from '../../notation/edge-text.js';
import type {ReadGame} from '../../notation/listed-game.js';
import {noteText} from '../../notation/notes.js';
import type {Solver} from '../../solver/solver.js';
import {mainLineNotes} from '../args/game-source.js';
import type {Options} from '../args/options.js';
import {deliver, requireDeliverable} from '../streams/deliver.js';
import {note, print, StatusLine, table} from '../streams/output.js';
import type {OutputKind} from '../streams/replacing.js';
import {formatSpreadsheet, spreadsheetKind, wantsSpreadsheet} from '../streams/spreadsheet.js';
import {pageKind} from './html-page.js';
import {headline, resultJson} from './position-report.js';
import {classReport} from './review/class-report.js';
import {type Entry, entriesOf, filesAt, isReviewed, type Reviewed, sourceOf, withRepeats} from './review/entries.js';
import {isMarksSheet, isUneditedMarks, marksSheet} from './review/marks.js';
import {playersOf, pupilsOf} from './review/pupils.js';
import {remarksOn, rollCall, skippedSheets} from './review/roll-call.js';
import {gameTable, moveTable, outcomeScope, playedOnText} from './review/table.js';
import {PITFALLS_SCOPE, PITFALLS_TITLE, pitfallsOf, pupilsText, situationText, totalsText} from './review/totals.js';
import {isBlankSheet} from './worksheet/class-sheet.js';

const CLASS_REPORT: OutputKind = {
	...pageKind('a class report that Sim made', 'pitfalls'),
	adviceFor: format => (format === 'json' ? 'for JSON, use --json > FILE' : 'end the name with .html, .xlsx or .csv'),
};
const WHERE_NAMES_GO = 'put the names under the headings Red and Blue.';

export async function review(given: Options, workerFile: URL): Promise<void> {
	const files = given.operands?.flatMap(path => filesAt(path)) ?? [];
	const {output, json, memory, threads} = given;
	if (output === '-' && json) throw new InputError('--json does not go with --output -.');
	const entries = withRepeats(await entriesOfAll(files, given));
	const options = {...given, operands: [...new Set(entries.flatMap(({file}) => file ?? []))]};
	const kind = wantsSpreadsheet(options)
		? spreadsheetKind('a sheet of marks as Sim wrote it', isUneditedMarks, options)
		: CLASS_REPORT;
	// The report's name may have been forgotten before a list of files.
	await requireDeliverable(kind, options);

	const [first] = entries;
	const isOne = entries.length === 1 && first.file === given.file;
	const hasResult = first.read && (json || first.read.game.root.next.length > 0);
	const isHandedBack = playersOf(first).length > 0 && (json || output !== undefined);
	if (isOne && first.error && !hasResult && !isHandedBack) throw first.error;
	tellFaults(entries, isOne);
	if (pupilsOf(entries).length === 0) tellOfNoNames(entries, options);
	if (
		output !== undefined &&
		pupilsOf(entries).length > 0 &&
		entries.some(({read}) => read && !endsOnOwnTriangle(read.game.start.rules))
	)
		note(ownTrianglesOnly('Habits to practise are'));

	const solver = threadedSolver({workerFile, memory, threads});
	const status = new StatusLine();
	const judge = (entry: Entry, read: ReadGame): Reviewed => {
		const doing = isOne ? 'Reviewing' : `Reviewing ${sourceOf(entry)}`;
		const judged = judgeGame(read.game, solver, options.time, (number, count) =>
			status.update(`${doing} from the end: move ${number} of ${count}`),
		);
		status.clear();
		return {...entry, read, ...judged};
	};
	const results: Entry[] = [];
	for (const entry of entries) {
		const result = entry.read ? judge(entry, entry.read) : entry;
		results.push(result);
		const place = isOne ? {} : {file: entry.file, game: entry.number, repeats: entry.repeats?.number};
		if (json) await print(`${JSON.stringify({...place, ...entryFields(result)})}\n`);
	}
	if (wantsSpreadsheet(options))
		return deliver(await formatSpreadsheet(marksSheet(results), kind.format), kind, options);
	if (output !== undefined) return deliver(classReport(results), kind, options);
	if (json) return;
	const [only] = results;
	await print(`${(isOne && isReviewed(only) ? gameText(only, solver, options) : classText(results)).join('\n')}\n`);
}

/** In a folder, earlier marks and a sheet that is still blank are no games, and no errors either. */
async function entriesOfAll(files: readonly string[], options: Options): Promise<Entry[]> {
	if (files.length === 0) return entriesOf(options);
	const entries: Entry[] = [];
	const leftOut: Entry[] = [];
	for (const file of files) {
		const own = await entriesOf({...options, file});
		const mayBeOwn = own[0].error && /\.(csv|xlsx)$/i.test(file) && !options.operands?.includes(file);
		const isOwn = mayBeOwn && (await isOwnSpreadsheet(file));
		(isOwn ? leftOut : entries).push(...own);
	}
	return entries.length > 0 ? entries : leftOut;
}

/** A file that cannot be opened is not, and keeps its error. */
const isOwnSpreadsheet = (file: string): Promise<boolean> =>
	isMarksSheet(file).then(
		async isMarks => isMarks || (await isBlankSheet(file)),
		() => false,
	);

/** All are told before the first result, so that the status stands even if the reader stops early. */
function tellFaults(entries: readonly Entry[], isOne: boolean): void {
	for (const text of skippedSheets(entries)) note(text);
	for (const entry of entries) {
		const notes = entry.notes.filter(({kind}) => kind !== 'sheet').map(noteText);
		for (const text of [...notes, ...(entry.read ? mainLineNotes(entry.read.game) : [])]) {
			note(isOne ? text : `${sourceOf(entry)}: ${text}`);
		}
		if (entry.error || !isOne) for (const text of remarksOn(entry)) note(text);
		if (entry.error) process.exitCode = 2;
	}
}

function tellOfNoNames(entries: readonly Entry[], options: Options): void {
	if (wantsSpreadsheet(options))
		throw new InputError(`No game names its players, so there are no marks: ${WHERE_NAMES_GO}`);
	const wantsSlips = options.output !== undefined && entries.length > 1;
	if (wantsSlips) note(`No game names its players, so there are no slips: ${WHERE_NAMES_GO}`);
}

function gameText(reviewed: Reviewed, solver: Solver, {time, givenGraph}: Options): string[] {
	const {judgements, end} = reviewed;
	const seconds = time ?? reviewSeconds(judgements.length);
	const deciding = decidingMove(judgements, end);
	const notable = notableMove(judgements, end);
	const refutation = deciding && solver.analyse(deciding.position, {seconds, goal: 'lines'}).lines.get(deciding.edge);
	const explained = judgements.filter(each => each.reason || each === notable);
	return [
		headline(end, givenGraph),
		...(reviewed.error ? ['These are only the moves before the one that could not be read.'] : []),
		...playedOnText(reviewed),
		...(judgements.length > 0 ? ['', ...table(moveTable(reviewed)), '', ...outcomeScope(reviewed)] : []),
		...explained.map(each => judgementText(each)),
		summaryText(judgements, end),
		...(refutation?.length ? [`Refutation: ${formatEdges(end.rules.vertices, refutation)}`] : []),
	];
}

function classText(entries: readonly Entry[]): string[] {
	const pitfalls = pitfallsOf(entries.filter(isReviewed), 'missed').flatMap((pitfall, index) => {
		const {reason} = pitfall[0].judgement;
		const heading = `${index + 1}. ${situationText(pitfall[0])} (${pupilsText(pitfall)})`;
		return reason ? [heading, `   ${reasonText(reason)}`] : [heading];
	});
	return [
		...rollCall(pupilsOf(entries)).flatMap(text => [text, '']),
		...table(gameTable(entries)),
		'',
		...totalsText(entries),
		...(pitfalls.length > 0 ? ['', `${PITFALLS_TITLE}. ${PITFALLS_SCOPE}`, ...pitfalls] : []),
	];
}

function entryFields(entry: Entry): object | undefined {
	const fields = isReviewed(entry) ? reviewFields(entry) : undefined;
	return entry.error ? {error: entry.error.message, partial: fields} : fields;
}

function reviewFields(reviewed: Reviewed): object {
	const {game, ignoredMoves} = reviewed.read;
	const {rules} = reviewed.end;
	const {moves, ...rest} = reviewOf(reviewed);
	return {
		moves: moves.map(move => ({
			...move,
			edge: edgeName(rules.vertices, move.edge),
			best: edgeName(rules.vertices, move.best),
		})),
		...rest,
		result: resultJson(reviewed.end),
		names: Object.fromEntries(coloursOf(rules).map(colour => [colour, game.tags[nameTag(colour)] ?? null])),
		ignoredMoves,
		shape: publishedRules(rules).shape,
		oneColour: rules.oneColour,
	};
}
