import type {Game} from '../game/game.js';
import {COLOURS, type Colour} from '../game/rules.js';
import {Match} from '../match/match.js';
import type {Friend} from '../match/mode.js';
import {withFriend} from '../match/modes.js';
import {dealIn, scoreIn, withScore} from '../match/series.js';
import type {Services} from '../match/services.js';
import type {Autosave} from '../storage/game-library.js';
import {contestWith, type FriendState} from '../text/friend.js';
import {scoreAfter} from '../text/score.js';
import type {Link, LinkEnd} from './link.js';
import {type Message, type Player, REFUSALS} from './protocol.js';
import {type Role, tagged} from './saves.js';

/** What a side keeps in a save's tag and, while the game is to be finished, the command that resumes it. */
export type Resumption = {readonly tag: string; readonly command?: string};

/** One side of a series of games with a friend. It passes moves between the match and a link, and outlives the link. */
export abstract class Session implements Friend {
	/** Made by the first `begin`, which comes before anyone is given the session. */
	match!: Match;
	state: FriendState = {link: 'waiting', ownColours: [], friendsColours: [], score: [0, 0]};
	colours: readonly Colour[] = [];
	protected link: Link | undefined;
	/** How many of the game's moves the other side has, or has been sent. */
	protected sharedMoves = 0;

	constructor(
		private readonly role: Role,
		protected readonly services: Services,
	) {}

	/** The rematch begins once both have asked. */
	askForRematch(): void {
		// A second request could arrive after the next game has begun.
		if (this.state.rematch === 'you') return;
		this.link?.send({type: 'rematch'});
		this.noteRematchRequest('you');
	}

	leave(): void {
		this.link?.send({type: 'ping', leaving: true});
		this.services.friends.delete(this);
		this.close();
	}

	protected close(cause?: string): void {
		this.update({link: 'closed', cause});
		this.link?.close();
	}

	protected abstract onRematchAgreed(): void;

	protected abstract resumptionOf(game: Game): Resumption;

	/** Puts a game on the board. Unless it is the same one again, the last game's result goes into the score. */
	protected begin(game: Game, players: readonly Player[], autosave: Autosave, isSame = false): void {
		const coloursOf = (isWanted: (player: Player) => boolean): Colour[] =>
			COLOURS.filter((_, turn) => turn < players.length && isWanted(players[turn]));
		const last = this.match?.state.history.end;
		const score = last ? (isSame ? this.state.score : scoreAfter(last, contestWith(this.state))) : scoreIn(game);
		this.colours = coloursOf(player => (player === 'guest') !== (this.role === 'guest'));
		this.state = {
			...this.state,
			score,
			cause: undefined,
			rematch: undefined,
			dealNews: undefined,
			link: this.link ? 'connected' : 'waiting',
			ownColours: coloursOf(player => player === this.role),
			friendsColours: coloursOf(player => player === (this.role === 'host' ? 'guest' : 'host')),
		};
		const save: Autosave = played => {
			const {tag, command} = this.resumptionOf(played);
			this.state = {...this.state, resumeCommand: command};
			return autosave(tagged(withScore(played, score), this.role, tag));
		};
		const mode = withFriend(this, save, dealIn(game));
		if (last) {
			this.match.begin({game, mode});
			return;
		}
		this.match = new Match(this.services, {game, mode}).on('change', () => this.sendMoves());
		this.match.start();
		this.services.friends.add(this);
	}

	/** Plays over this link from now on. */
	protected attach(link: Link): void {
		this.link = link;
		link.startPinging();
		link.on('message', message => this.hear(message, link));
		link.on('end', ending => this.detach(ending));
	}

	protected hear(message: Message, link: Link): void {
		const {match} = this;
		if (message.type === 'move') {
			// The move is counted before it is played, or `sendMoves` would send it back. A new link counts afresh.
			this.sharedMoves++;
			if (!match.receive(message.number, message.edge)) link.refuse('move');
		} else if (message.type === 'rematch' && match.state.hasEnded) {
			this.noteRematchRequest('friend');
		} else if (message.type !== 'ping') {
			link.refuse('message');
		} else if (message.leaving === true) {
			link.close({hasLeft: true});
		}
	}

	protected sendMoves(): void {
		const {line, positions} = this.match.state.history;
		for (; this.link && this.sharedMoves < line.length; this.sharedMoves++) {
			this.link.send({type: 'move', number: positions[this.sharedMoves].ply + 1, edge: line[this.sharedMoves]});
		}
	}

	protected update(changes: Partial<FriendState>): void {
		this.state = {...this.state, ...changes};
		this.match.announce();
	}

	private noteRematchRequest(who: 'you' | 'friend'): void {
		const {rematch} = this.state;
		if (!rematch) this.update({rematch: who});
		else if (rematch !== who) this.onRematchAgreed();
	}

	private detach({refusal, hasLeft}: LinkEnd): void {
		this.link = undefined;
		if (this.state.link === 'closed') return;
		this.update({
			link: hasLeft ? 'left' : 'lost',
			cause: refusal && REFUSALS[refusal],
			rematch: undefined,
			dealNews: undefined,
		});
	}
}
