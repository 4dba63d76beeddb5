import {EventEmitter} from 'node:events';
import {judgementText, summaryText} from '../../coach/review.js';
import {edgeCount, edgeName} from '../../game/edges.js';
import {InputError} from '../../game/input-error.js';
import {mover, type Position} from '../../game/position.js';
import {COLOUR_NAMES} from '../../game/rules.js';
import {judgeKnown, reviewRequests} from '../../match/adviser.js';
import type {Match, MatchState} from '../../match/match.js';
import {contestIn, returnGameAfter} from '../../match/series.js';
import type {Services} from '../../match/services.js';
import {hintSentences, statusOf} from '../../match/status.js';
import {LAST_ONE_DIGIT_BOARD, parseEdge, readEdge} from '../../notation/edge-text.js';
import {goalText, rulesText} from '../../text/wording.js';
import {verdictTable} from '../reports/analyze.js';
import {note, print} from '../streams/output.js';
import {cellsText} from './board-text.js';

const WORDS = new Map<string, 'undo' | 'hint' | 'verdicts' | 'review' | 'next'>(
	Object.entries({
		...{u: 'undo', undo: 'undo', i: 'hint', hint: 'hint', v: 'verdicts', verdicts: 'verdicts'},
		...{review: 'review', rematch: 'next'},
	} as const),
);

/** What the line-by-line game says, which it does as things happen, and what it makes of each typed line. */
export class Conversation extends EventEmitter<{change: []}> {
	/** The state that it last spoke of. */
	private lastState: MatchState | undefined;
	private shown: Position | undefined;
	private readonly warned = new Set<string>();
	private isAtPrompt = false;
	private isAnswering = false;
	private readonly onChange = (): void => this.tell();

	constructor(
		private readonly match: Match,
		private readonly services: Services,
	) {
		super();
		this.tell();
		match.on('change', this.onChange).start();
	}

	/** Whether it is this side's turn to say something. */
	get isAsking(): boolean {
		const {friend, position, isComputerThinking} = this.match.state;
		if (!friend) return !position.result && !isComputerThinking;
		return position.result ? friend.rematch !== 'you' : friend.link === 'connected' && this.match.can('play');
	}

	async answer(line: string): Promise<void> {
		// A terminal has echoed the end of the line.
		if (process.stdin.isTTY) this.isAtPrompt = false;
		this.isAnswering = true;
		try {
			this.say(await this.replyTo(line));
		} catch (error) {
			if (!(error instanceof InputError)) throw error;
			this.say(error.message);
		}
		this.isAnswering = false;
		this.tell(true);
		// Plain play ends with its game, but one game of a deal is only half of a fair match.
		if (returnGameAfter(this.match.state.gameToSave)) this.match.dispatch({type: 'next'});
	}

	/** Stops following the match, and gives the text to print on leaving. */
	farewell(): string {
		this.match.off('change', this.onChange);
		return (this.isAtPrompt ? '\n' : '') + (this.match.state.position.result ? '' : 'The game is unfinished.\n');
	}

	private get instructions(): string {
		const aids = (['hint', 'verdicts', 'undo'] as const).filter(aid => !this.match.bars(aid));
		return `Type an edge (1-2 or 12) or an index (#0), or ${[...aids, 'board'].join(', ')}, help or quit.`;
	}

	private async replyTo(line: string): Promise<string | undefined> {
		const {match, services} = this;
		const {analyst, seconds} = services;
		const {position, history, refusals} = match.state;
		const word = line.toLowerCase();
		if (['', '?', 'help'].includes(word)) return position.result ? undefined : this.instructions;
		if (word === 'board') return cellsText(position).slice(0, -1);
		const type = WORDS.get(word);
		if (!type || (type === 'next' && !match.state.friend)) return refusals.play ?? this.tryMove(line);
		if (type === 'undo') return match.dispatch({type}) ?? 'Taken back.';
		if (type === 'next') return match.dispatch({type});
		if (type === 'review' || position.result) return match.dispatch({type: 'review'}) ?? this.review(history);
		if (refusals[type]) return refusals[type];

		await analyst.study({position, seconds});
		const analysis = analyst.analysisOf(position);
		if (!analysis) return analyst.state.failure;
		if (type === 'hint') return match.dispatch({type}) ?? hintSentences(match.state, 'Type hint again').join(' ');
		match.noteHelp('verdicts');
		return verdictTable(position, analysis).join('\n');
	}

	private async review(history: MatchState['history']): Promise<string> {
		await this.services.analyst.study(...reviewRequests(history));
		const {judgements, end} = judgeKnown(this.services.analyst, history);
		return [...judgements.map(each => judgementText(each)), summaryText(judgements, end)].join('\n');
	}

	private tryMove(line: string): string | undefined {
		const {vertices} = this.match.state.position.rules;
		// A bare number that cannot be an edge is an index.
		const isIndex =
			/^\d+$/.test(line) && typeof readEdge(line, vertices) !== 'number' && vertices <= LAST_ONE_DIGIT_BOARD;
		const edge = parseEdge(isIndex && Number(line) < edgeCount(vertices) ? `#${line}` : line, vertices);
		return this.match.dispatch({type: 'play', edge});
	}

	/** Says what has changed since it last spoke. After a typed line it asks again in any case. */
	private tell(asksAgain = false): void {
		if (this.isAnswering) return;
		const {state} = this.match;
		const {history, position, friend} = state;
		const before = this.lastState?.round === state.round ? this.lastState : undefined;
		const linkBefore = this.lastState?.friend && statusOf(this.lastState).link.join('\n');
		const status = statusOf(state);
		this.lastState = state;
		if (!before) this.greet(state);
		for (const warning of state.warnings.filter(each => !this.warned.has(each))) {
			this.warned.add(warning);
			note(warning);
		}
		for (let depth = before?.history.depth ?? history.depth; depth < history.depth; depth++) {
			const [edge, name] = [history.line[depth], COLOUR_NAMES[mover(history.positions[depth])]];
			this.say(`${name} plays ${edgeName(position.rules.vertices, edge)} (#${edge}).`);
		}
		const hasMoved = position !== before?.position;
		if (position.result && hasMoved) {
			this.say([cellsText(position) + status.ending, status.remark, status.score].filter(Boolean).join('\n'));
		}
		const link = friend && status.link.join('\n');
		if (friend?.link !== 'closed') {
			if (link !== linkBefore) this.say(link);
			if (asksAgain || hasMoved || link !== linkBefore || friend?.rematch !== before?.friend?.rematch) this.ask(state);
		}
		this.emit('change');
	}

	private greet(state: MatchState): void {
		const {position, friend, title, gameToSave} = state;
		const {rules, ply} = position;
		const {promise} = statusOf(state);
		this.say(`Sim on ${rulesText(rules)}: ${goalText(rules)}.${title ? ` ${title}.` : ''}`);
		const colours = friend?.ownColours.map(colour => COLOUR_NAMES[colour]).join(' and ');
		if (colours) this.say(`You play ${colours}.${ply > 0 && !promise ? ` The game goes on after move ${ply}.` : ''}`);
		if (contestIn(gameToSave)) this.say(`${gameToSave.tags.RedName} is Red, and ${gameToSave.tags.BlueName} is Blue.`);
		this.say(promise);
		this.say(this.instructions);
	}

	private ask(state: MatchState): void {
		const {position, friend} = state;
		const {rematch, turn} = statusOf(state);
		this.say(rematch);
		if (!this.isAsking) {
			if (friend?.link === 'connected' && !position.result) this.say(turn);
			return;
		}
		const board = position === this.shown ? '' : cellsText(position);
		this.shown = position;
		this.say(
			position.result ? 'Type review, rematch or quit: ' : `${board}${COLOUR_NAMES[mover(position)]} to move: `,
			'',
		);
	}

	/** On a line of its own, also where a prompt is waiting. */
	private say(text: string | undefined, end = '\n'): void {
		if (!text) return;
		print((this.isAtPrompt ? '\n' : '') + text + end);
		this.isAtPrompt = end === '';
	}
}
