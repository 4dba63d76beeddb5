import {EventEmitter, once} from 'node:events';
import {type Judgement, judgeMove, judgementText, reviewSeconds, summaryText} from '../../coach/review.js';
import {InputError} from '../../game/input-error.js';
import type {Analyst} from '../../match/analyst.js';
import type {Match} from '../../match/match.js';
import type {Session} from '../../network/session.js';
import {linkSentences, rematchSentence, sideSentence, turnSentence} from '../../network/wording.js';
import {goalText, rulesText} from '../../text/wording.js';
import {print} from '../streams/output.js';
import {Conversation} from './conversation.js';

const INSTRUCTIONS = 'Type an edge (1-2 or 12) or an index (#0), or board, help or quit.\n';
const AFTERWARDS = 'Type review, rematch or quit: ';

/** What a line-by-line game with a friend says, which it does as things happen, and what it makes of each typed line. */
export class FriendConversation extends EventEmitter<{change: []}> {
	private game: {readonly match: Match; readonly talk: Conversation; hasEnded?: boolean} | undefined;
	/** What was last said of the link and of the turn. Neither is repeated until it changes. */
	private said = {link: '', turn: ''};
	private isAtPrompt = false;
	private readonly onChange = (): void => this.tell();

	constructor(
		private readonly session: Session,
		private readonly analyst: Analyst,
	) {
		super();
		session.on('change', this.onChange);
		this.tell();
	}

	/** Whether it is this side's turn to say something. */
	get isAsking(): boolean {
		const {match, link, rematch} = this.session.state;
		const {position} = match;
		return position.result ? rematch !== 'you' : link === 'connected' && match.seatAt(position) === 'human';
	}

	async answer(line: string): Promise<void> {
		// A terminal has echoed the end of the line.
		if (process.stdin.isTTY) this.isAtPrompt = false;
		this.said.turn = '';
		try {
			this.say(await this.replyTo(line));
		} catch (error) {
			if (!(error instanceof InputError)) throw error;
			this.say(`${error.message}\n`);
		}
		this.tell();
	}

	/** Its last words. */
	farewell(): string {
		const {match} = this.session.state;
		this.session.off('change', this.onChange);
		match.off('change', this.onChange);
		const advice = match.position.result ? '' : 'The game is unfinished.\n';
		return (this.isAtPrompt ? '\n' : '') + advice;
	}

	private async replyTo(line: string): Promise<string> {
		const isOver = this.session.state.match.position.result !== null;
		const word = line.toLowerCase();
		if (['', '?', 'help'].includes(word)) return isOver ? '' : INSTRUCTIONS;
		if (['u', 'undo'].includes(word)) return 'A move against a friend cannot be taken back.\n';
		if (['i', 'hint', 'v', 'verdicts', 'review'].includes(word)) {
			return isOver ? this.review() : 'Verdicts and hints are off until the game ends.\n';
		}
		if (word !== 'rematch') return this.currentGame().talk.answer(line);
		this.session.askForRematch();
		return '';
	}

	private async review(): Promise<string> {
		const {analyst} = this;
		const {line, positions, end} = this.session.state.match.history;
		// From the end, since what is proven there shortens the proofs before it.
		analyst.plan(positions.toReversed().map(position => ({position, seconds: reviewSeconds(line.length)})));
		while (analyst.isThinking) await once(analyst, 'change');
		const judge = (depth: number): Judgement =>
			judgeMove(positions[depth], line[depth], analyst.analysisOf(positions[depth]));
		const judgements = [...line.keys()].map(judge);
		return `${[...judgements.map(each => judgementText(each)), summaryText(judgements, end)].join('\n')}\n`;
	}

	/** Takes up the session's match, which is a new one after a rematch or a new call. */
	private currentGame(): NonNullable<FriendConversation['game']> {
		const {match} = this.session.state;
		if (this.game?.match === match) return this.game;
		this.game?.match.off('change', this.onChange).stop();
		this.game = {match, talk: new Conversation(match, async () => undefined)};
		const {rules, ply} = match.position;
		const place = ply > 0 ? ` The game goes on after move ${ply}.` : '';
		this.say(`Sim on ${rulesText(rules)}: ${goalText(rules)}.\n${sideSentence(this.session.state)}${place}\n`);
		this.say(INSTRUCTIONS);
		this.said.turn = '';
		match.start();
		match.on('change', this.onChange);
		return this.game;
	}

	private tell(): void {
		const game = this.currentGame();
		const {state} = this.session;
		const {position} = game.match;
		this.say(game.talk.news([this.analyst.failure]));
		if (position.result && !game.hasEnded) this.say(game.talk.farewell());
		game.hasEnded = position.result !== null;

		const link = linkSentences(this.session).join('\n');
		if (link !== this.said.link && state.link !== 'closed') this.say(`${link}\n`);
		const turn = `${link} ${position.ply} ${state.rematch}`;
		if (turn !== this.said.turn && state.link !== 'closed') this.sayTurn(game.talk);
		this.said = {link, turn};
		this.emit('change');
	}

	private sayTurn(talk: Conversation): void {
		const {state} = this.session;
		const {position} = state.match;
		if (state.rematch) this.say(`${rematchSentence(state)}\n`);
		if (this.isAsking) this.say(position.result ? AFTERWARDS : talk.prompt());
		else if (!position.result && state.link === 'connected') this.say(`${turnSentence(state)}\n`);
	}

	/** On a line of its own, also where a prompt is waiting. */
	private say(text: string): void {
		if (text === '') return;
		print((this.isAtPrompt ? '\n' : '') + text);
		this.isAtPrompt = !text.endsWith('\n');
	}
}
