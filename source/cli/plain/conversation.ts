import {explainEdge} from '../../coach/explain.js';
import {allEdges, type Edge, edgeName} from '../../game/edges.js';
import {InputError} from '../../game/input-error.js';
import {mover, type Position} from '../../game/position.js';
import {COLOUR_NAMES} from '../../game/rules.js';
import type {Match} from '../../match/match.js';
import {LAST_ONE_DIGIT_BOARD, parseEdge, readEdge} from '../../notation/edge-text.js';
import {letterOf} from '../../notation/position-text.js';
import {type Analysis, bestEdges} from '../../solver/verdict.js';
import {endingText, goalText, rulesText} from '../../text/wording.js';
import {verdictTable} from '../reports/analyze.js';
import {note} from '../streams/output.js';

const WIDTH = 80;
const HEADINGS = ['Colour', 'Index', 'Edge'];
const INSTRUCTIONS = 'Type an edge (1-2 or 12) or an index (#0), or hint, verdicts, undo, board, help or quit.';

export function isQuit(line: string): boolean {
	return /^\s*(q|quit|exit)\s*$/i.test(line);
}

/** What the line-by-line game says, and what it makes of each typed line. */
export class Conversation {
	private told: number;
	private shown: Position | undefined;
	private readonly warned = new Set<string | undefined>([undefined]);

	constructor(
		private readonly match: Match,
		private readonly analyse: () => Promise<Analysis | undefined>,
	) {
		this.told = match.history.depth;
	}

	greeting(): string {
		const {rules} = this.match.position;
		return `Sim on ${rulesText(rules)}: ${goalText(rules)}.\n${INSTRUCTIONS}\n`;
	}

	/** The moves made since the last call. Each warning goes to standard error, once. */
	news(warnings: ReadonlyArray<string | undefined> = []): string {
		for (const warning of [this.match.saveWarning, ...warnings]) {
			if (!this.warned.has(warning)) note(warning ?? '');
			this.warned.add(warning);
		}
		const {played, positions, depth} = this.match.history;
		const moves = played.map(
			(edge, at) => `${COLOUR_NAMES[mover(positions[at])]} plays ${this.nameOf(edge)} (#${edge}).\n`,
		);
		const fresh = moves.slice(this.told).join('');
		this.told = depth;
		return fresh;
	}

	prompt(): string {
		const {position} = this.match;
		const board = position === this.shown ? '' : boardText(position);
		this.shown = position;
		return `${board}${COLOUR_NAMES[mover(position)]} to move: `;
	}

	farewell(): string {
		const {position} = this.match;
		return position.result ? `${boardText(position)}${endingText(position)}\n` : 'The game is unfinished.\n';
	}

	async answer(line: string): Promise<string> {
		const {match} = this;
		const {position} = match;
		switch (line.toLowerCase()) {
			case '':
			case '?':
			case 'help':
				return `${INSTRUCTIONS}\n`;
			case 'board':
				return boardText(position);
			case 'u':
			case 'undo':
				if (!match.canUndo) return 'There is no move to take back.\n';
				match.undo();
				return 'Taken back.\n';
			case 'i':
			case 'hint':
				return this.advise(analysis => explainEdge(position, bestEdges(analysis)[0], analysis).join(' '));
			case 'v':
			case 'verdicts':
				return this.advise(analysis => verdictTable(position, analysis).join('\n'));
			default:
				return this.tryMove(line);
		}
	}

	private async advise(sentences: (analysis: Analysis) => string): Promise<string> {
		const analysis = await this.analyse();
		return `${analysis ? sentences(analysis) : 'The solver stopped. The game is safe.'}\n`;
	}

	private tryMove(line: string): string {
		const {vertices} = this.match.position.rules;
		// A bare number that cannot be an edge is an index.
		const isIndex =
			/^\d+$/.test(line) && typeof readEdge(line, vertices) !== 'number' && vertices <= LAST_ONE_DIGIT_BOARD;
		try {
			this.match.play(parseEdge(isIndex && Number(line) < allEdges(vertices).length ? `#${line}` : line, vertices));
			return '';
		} catch (error) {
			if (error instanceof InputError) return `${error.message}\n`;
			throw error;
		}
	}

	private nameOf(edge: Edge): string {
		return edgeName(this.match.position.rules.vertices, edge);
	}
}

/** The row of edge cells above its key, in as many bands as it takes. */
function boardText({rules: {vertices}, colouring}: Position): string {
	const columns = allEdges(vertices).map(edge => [letterOf(colouring[edge]), `#${edge}`, edgeName(vertices, edge)]);
	const cell = 1 + Math.max(...columns.flat().map(text => text.length));
	const perBand = Math.floor((WIDTH - HEADINGS[0].length) / cell);
	const bands = Array.from({length: Math.ceil(columns.length / perBand)}, (_, band) =>
		HEADINGS.map((heading, row) => {
			const cells = columns.slice(band * perBand, (band + 1) * perBand).map(column => column[row].padStart(cell));
			return `${heading.padEnd(HEADINGS[0].length)}${cells.join('')}\n`;
		}).join(''),
	);
	return `\n${bands.join('\n')}\n`;
}
