import {EventEmitter} from 'node:events';
import type {Game} from '../game/game.js';
import {InputError} from '../game/input-error.js';
import {COLOURS, type Colour} from '../game/rules.js';
import {Match, type MatchContext} from '../match/match.js';
import type {Autosave, GameLibrary} from '../storage/game-library.js';
import type {Ending, Link} from './link.js';
import {type Message, type Player, REFUSALS} from './protocol.js';
import type {Role} from './saves.js';

export type SessionContext = MatchContext & {readonly library: GameLibrary};

/** A new object at each change. */
export type SessionState = {
	readonly match: Match;
	readonly ownColours: readonly Colour[];
	/** `waiting` is before the friend first comes; `closed` is for good. */
	readonly link: 'waiting' | 'connected' | 'lost' | 'closed';
	/** Why the link ended, if there was a refusal. */
	readonly cause?: string;
	/** Who has asked for a rematch. */
	readonly rematch?: 'you' | 'friend';
};

/** One side of a series of games with a friend. It passes moves between a match and a link, and outlives both. */
export abstract class Session extends EventEmitter<{change: []}> {
	/** Set by the first `begin`, which comes before anyone is given the session. */
	state!: SessionState;
	/** The commands with which the friend can join. A guest has none. */
	invitations: readonly string[] = [];
	/** Whether a host took up an unfinished game. */
	isResumed = false;
	protected link: Link | undefined;
	/** How many of the game's moves the other side has, or has been sent. */
	protected sharedMoves = 0;

	constructor(
		readonly role: Role,
		protected readonly context: SessionContext,
	) {
		super();
	}

	/** The rematch begins once both have asked. */
	askForRematch(): void {
		if (!this.link) throw new InputError('Your friend is not connected.');
		if (!this.state.match.history.end.result) throw new InputError('The game is not over yet.');
		// A second request could arrive after the next game has begun.
		if (this.state.rematch === 'you') return;
		this.link.send({type: 'rematch'});
		this.wishRematch('you');
	}

	close(cause?: string): void {
		this.update({link: 'closed', cause});
		this.link?.close();
	}

	protected abstract onRematchAgreed(): void;

	/** Puts a game on the board, in place of any other. */
	protected begin(game: Game, players: readonly Player[], save: Autosave): void {
		const colours = COLOURS.slice(0, players.length);
		const remote = colours.filter((_, turn) => (players[turn] === 'guest') !== (this.role === 'guest'));
		const ownColours = colours.filter((_, turn) => players[turn] === this.role);
		const match = new Match(game, this.context, {remote, save});
		match.on('change', () => this.sendMoves());
		this.state?.match.removeAllListeners('change');
		this.update({match, ownColours, link: this.link ? 'connected' : 'waiting', cause: undefined, rematch: undefined});
	}

	/** Plays over this link from now on. */
	protected attach(link: Link): void {
		this.link = link;
		link.startPinging();
		link.on('message', message => this.hear(message, link));
		link.on('end', ending => this.detach(ending));
	}

	protected hear(message: Message, link: Link): void {
		const {match} = this.state;
		if (message.type === 'move' && match.awaitsRemote(message.number, message.edge)) {
			this.sharedMoves++;
			match.receive(message.edge);
		} else if (message.type === 'rematch' && match.history.end.result) {
			this.wishRematch('friend');
		} else if (message.type !== 'ping') {
			link.refuse(message.type === 'move' ? 'move' : 'message');
		}
	}

	protected sendMoves(): void {
		const {line, positions} = this.state.match.history;
		for (; this.link && this.sharedMoves < line.length; this.sharedMoves++) {
			this.link.send({type: 'move', number: positions[this.sharedMoves].ply + 1, edge: line[this.sharedMoves]});
		}
	}

	protected update(changes: Partial<SessionState>): void {
		this.state = {...this.state, ...changes};
		this.emit('change');
	}

	private wishRematch(who: 'you' | 'friend'): void {
		const {rematch} = this.state;
		if (!rematch) this.update({rematch: who});
		else if (rematch !== who) this.onRematchAgreed();
	}

	private detach({refusal}: Ending): void {
		this.link = undefined;
		if (this.state.link === 'closed') return;
		this.update({link: 'lost', cause: refusal && REFUSALS[refusal], rematch: undefined});
	}
}
