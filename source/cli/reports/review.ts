import {judgeGame, reviewOf} from '../../coach/game-review.js';
import {reasonText} from '../../coach/reason.js';
import {decidingMove, judgementText, notableMove, reviewSeconds, summaryText} from '../../coach/review.js';
import {threadedSolver} from '../../engine/crew.js';
import {edgeName} from '../../game/edges.js';
import {nameTag} from '../../game/game.js';
import {InputError} from '../../game/input-error.js';
import {endsOnOwnTriangle, ownTrianglesOnly} from '../../game/kinds.js';
import {publishedRules} from '../../game/published.js';
import {printable} from '../../game/quoting.js';
import {coloursOf} from '../../game/rules.js';
import {formatEdges} from '../../notation/edge-text.js';
import type {ReadGame} from '../../notation/listed-game.js';
import {isAboutTheFile, noteText} from '../../notation/notes.js';
import type {Solver} from '../../solver/solver.js';
import {orNothing, readText} from '../../storage/files.js';
import {mainLineNotes, placeOf} from '../args/game-source.js';
import type {Options} from '../args/options.js';
import {deliver, requireDeliverable} from '../streams/deliver.js';
import {note, print, StatusLine, table} from '../streams/output.js';
import {csvKind, wantsSpreadsheet} from '../streams/spreadsheet.js';
import {pageKind} from './html-page.js';
import {headline, resultJson} from './position-report.js';
import {classReport} from './review/class-report.js';
import {type Entry, entriesOf, fileOf, filesAt, isReviewed, type Reviewed, sourceOf} from './review/entries.js';
import {isMarksSheet, marksSheet} from './review/marks.js';
import {pupilsOf} from './review/pupils.js';
import {gameTable, moveTable, outcomeScope, playedOnText} from './review/table.js';
import {
	PITFALLS_SCOPE,
	PITFALLS_TITLE,
	pitfallsOf,
	pupilsText,
	shapeOf,
	situationText,
	totalsText,
} from './review/totals.js';

const MARKS = csvKind('a sheet of marks', isMarksSheet);
const CLASS_REPORT = pageKind('a class report that Sim made', 'pitfalls');
const WHERE_NAMES_GO = 'put the names under the headings Red and Blue.';

export async function review(given: Options, workerFile: URL): Promise<void> {
	const files = given.operands?.flatMap(path => filesAt(path, isEarlierMarks)) ?? [];
	const options = {...given, operands: files};
	const {output, json, memory, threads} = options;
	if (output === '-' && json) throw new InputError('--json does not go with --output -.');
	// The report's name may have been forgotten before a list of files.
	await requireDeliverable(wantsSpreadsheet(options) ? MARKS : CLASS_REPORT, options);

	const entries: Entry[] = [];
	for (const file of files.length > 0 ? files : [undefined]) entries.push(...(await entriesOf({...options, file})));
	const [first] = entries;
	const isOne = entries.length === 1 && first.file === given.file;
	const hasResult = first.read && (json || first.read.game.root.next.length > 0);
	if (isOne && first.error && !hasResult) throw first.error;
	tellFaults(entries, isOne);
	if (output !== undefined || !isOne) tellWhoHasNoName(entries, options);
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
		const place = isOne ? {} : {file: entry.file, game: entry.number};
		if (json) await print(`${JSON.stringify({...place, ...entryFields(result)})}\n`);
	}
	if (wantsSpreadsheet(options)) return deliverMarks(results, options);
	if (output !== undefined) return deliver(classReport(results), CLASS_REPORT, options);
	if (json) return;
	const [only] = results;
	await print(`${(isOne && isReviewed(only) ? gameText(only, solver, options) : classText(results)).join('\n')}\n`);
}

const isEarlierMarks = (path: string): boolean =>
	/\.csv$/i.test(path) && orNothing(() => isMarksSheet(readText(path))) === true;

/** All are told before the first result, so that the status stands even if the reader stops early. */
function tellFaults(entries: readonly Entry[], isOne: boolean): void {
	const told = new Set<string>();
	const tell = (place: string, text: string): void => {
		const line = isOne ? text : `${place}: ${text}`;
		if (!told.has(line)) note(line);
		told.add(line);
	};
	for (const entry of entries) {
		for (const each of entry.notes) {
			const place =
				each.kind === 'sheet' ? placeOf(entry.file) : isAboutTheFile(each) ? fileOf(entry) : sourceOf(entry);
			tell(place, noteText(each));
		}
		for (const text of entry.read ? mainLineNotes(entry.read.game) : []) tell(sourceOf(entry), text);
		if (!entry.error) continue;
		note(printable(entry.error.message));
		process.exitCode = 2;
	}
}

/** What will be missing from the slips and the marks. Under merged cells, only a pair's first row has its names. */
function tellWhoHasNoName(entries: readonly Entry[], options: Options): void {
	if (!entries.some(entry => sidesNamed(entry) > 0)) {
		const wantsSlips = options.output !== undefined && !wantsSpreadsheet(options) && entries.length > 1;
		if (wantsSlips) note(`No game names its players, so there are no slips: ${WHERE_NAMES_GO}`);
		return;
	}
	for (const entry of entries) {
		const people = entry.read?.game.seats.filter(seat => seat === 'human').length ?? 0;
		if (sidesNamed(entry) < people) note(`${sourceOf(entry)}: A player has no name, so gets no mark for this game.`);
	}
}

const sidesNamed = (entry: Entry): number => pupilsOf([entry]).length;

function deliverMarks(entries: readonly Entry[], options: Options): Promise<void> {
	const pupils = pupilsOf(entries);
	if (pupils.length > 0) return deliver(marksSheet(pupils, shapeOf(entries.filter(isReviewed))), MARKS, options);
	throw new InputError(`No game names its players, so there are no marks: ${WHERE_NAMES_GO}`);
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
