import {drawDot, isOwnDot} from '../../draw/dot.js';
import {type Mark, type Scene, sceneOf} from '../../draw/scene.js';
import {type Captions, drawSvg, isOwnSvg} from '../../draw/svg.js';
import {threadedSolver} from '../../engine/helper-pool.js';
import type {Edge} from '../../game/edges.js';
import {branchAt, finalPosition, type Game, mainLine, nameTag} from '../../game/game.js';
import {InputError} from '../../game/input-error.js';
import {shortened} from '../../game/quoting.js';
import {COLOUR_NAMES, coloursOf, type Rules} from '../../game/rules.js';
import {parseDraft, parsePosition} from '../../notation/position-text.js';
import {type Analysis, edgesBestFirst, hasChances} from '../../solver/verdict.js';
import {marksOf} from '../../text/marks.js';
import {estimateMeaning, graphName, rulesText} from '../../text/wording.js';
import {loadGame} from '../args/game-source.js';
import type {Options} from '../args/options.js';
import {deliver, requireDeliverable} from '../streams/deliver.js';
import {note} from '../streams/output.js';
import {formatNamed, type OutputKind, openingOf} from '../streams/replacing.js';
import {ANALYSIS_SECONDS, analyseAloud} from './analyze.js';
import {standingText} from './position-report.js';

const LONGEST_CAPTION = 140;
/** On larger boards, labels for every edge would cover each other. */
const LAST_FULLY_LABELLED = 9;
const MOST_LABELS = 10;
const LEGEND = 'W wins, D draws, L loses, in so many moves.';
/** The formats that Graphviz can make from an export. TeX includes a PDF. */
const GRAPHVIZ_FORMAT = /^(pdf|e?ps|png|jpe?g|gif|webp|bmp|tiff?)$/;
const TEX_FORMAT = /^(tex|tikz|pgf)$/;

type Picture = {readonly scene: Scene; readonly captions: Captions};

export async function exportPicture(options: Options, workerFile: URL): Promise<void> {
	const {format = formatNamed(options.output ?? '') === 'dot' ? 'dot' : 'svg'} = options;
	const kind: OutputKind = {name: 'a picture that Sim drew', format, isOwn: isPicture, adviceFor: graphvizAdvice};
	await requireDeliverable(kind, options);
	const {scene, captions} = pictureOutsidePlay(options) ?? (await pictureOfGame(options, workerFile));
	await deliver((format === 'svg' ? drawSvg : drawDot)(scene, captions), kind, options);
}

function isPicture(path: string): boolean {
	const opening = openingOf(path);
	return isOwnSvg(opening) || isOwnDot(opening);
}

function graphvizAdvice(wanted: string): string | undefined {
	const format = TEX_FORMAT.test(wanted) ? 'pdf' : wanted;
	if (!GRAPHVIZ_FORMAT.test(format)) return undefined;
	return `for ${format.toUpperCase()}, use Graphviz: sim export --format dot | neato -T${format} -o board.${format}`;
}

/** A colouring that no game reaches has a picture, but no mover and no verdicts. */
function pictureOutsidePlay({position, rules, verdicts, title}: Options): Picture | undefined {
	if (position === undefined || verdicts) return undefined;
	const draft = parseDraft(position, rules);
	try {
		parsePosition(position, rules);
		return undefined;
	} catch (error) {
		if (!(error instanceof InputError)) throw error;
		note(`${error.message} It is drawn as it is.`);
		return {
			scene: sceneOf(draft),
			captions: {title: caption(title ?? `A colouring of ${graphName(draft.rules)}`), notes: []},
		};
	}
}

async function pictureOfGame(options: Options, workerFile: URL): Promise<Picture> {
	const {time: seconds = ANALYSIS_SECONDS, memory, threads} = options;
	const game = await loadGame(options);
	const position = finalPosition(game);
	const wantsVerdicts = options.verdicts && !position.result;
	const analysis = wantsVerdicts
		? analyseAloud(threadedSolver({workerFile, memory, threads}), position, seconds)
		: undefined;
	const marks = analysis && legibleMarks(position.rules, analysis);
	const isPartial = analysis && marks && marks.size < analysis.verdicts.size;
	const hasEstimates = [...(marks?.values() ?? [])].some(({kind}) => kind === 'unknown');
	const meaning = estimateMeaning(position.rules) + (hasChances(position.rules) ? ' in %' : '');
	const notes = [
		standingText(position),
		marks && (hasEstimates ? `${LEGEND} ~ is the ${meaning}.` : LEGEND),
		isPartial ? `Only the best ${marks.size} edges are labelled.` : undefined,
		namesOf(game),
		branchAt(game, mainLine(game))?.comment,
	];
	const captions = {
		title: caption(options.title ?? game.tags.Event ?? `Sim on ${rulesText(position.rules, options.givenGraph)}`),
		notes: notes.flatMap(text => (text ? [caption(text)] : [])),
	};
	return {scene: {...sceneOf(position), marks}, captions};
}

function legibleMarks(rules: Rules, analysis: Analysis): Map<Edge, Mark> {
	const shown = edgesBestFirst(analysis).slice(0, rules.vertices > LAST_FULLY_LABELLED ? MOST_LABELS : undefined);
	return new Map([...marksOf(rules, analysis)].filter(([edge]) => shown.includes(edge)));
}

function namesOf({start, tags}: Game): string {
	return coloursOf(start.rules)
		.filter(colour => tags[nameTag(colour)])
		.map(colour => `${COLOUR_NAMES[colour]}: ${tags[nameTag(colour)]}`)
		.join(', ');
}

function caption(text: string): string {
	return shortened(text, LONGEST_CAPTION);
}
