import {connect} from 'node:net';
import {finalPosition, type Game, mainLine, sameLine, withLine} from '../game/game.js';
import {InputError} from '../game/input-error.js';
import {playAll, positionId} from '../game/position.js';
import type {Match} from '../match/match.js';
import {withDeal} from '../match/series.js';
import type {Services} from '../match/services.js';
import {parsePosition} from '../notation/position-text.js';
import type {Autosave} from '../storage/game-library.js';
import {formatAddress, formatInvitation, type Invitation, socketFault} from './invitation.js';
import {Link, type LinkEnd} from './link.js';
import {type GameMessage, type Message, PROTOCOL_VERSION, REFUSALS, type Refusal} from './protocol.js';
import {type FriendSave, lastFriendSave, sharedGame} from './saves.js';
import {type Resumption, Session} from './session.js';

const REDIAL_MS = 2000;
const PATIENCE_MINUTES = 5;
/** These refusals end by themselves. After any other refusal, calling again would only repeat it. */
const TEMPORARY_REFUSALS: readonly Refusal[] = ['full', 'silence', 'guesses'];

/** Resolves once the host has sent the game. */
export function join(services: Services, invitation: Invitation): Promise<Match> {
	return new Promise((resolve, reject) => {
		const guest = new Guest(services, invitation);
		const link = guest.dial().once('message', () => guest.match && resolve(guest.match));
		link.once('end', ({refusal, error}) => {
			const cause = refusal ? `. ${REFUSALS[refusal]}` : `: ${error ? socketFault(error) : 'the other side hung up'}.`;
			reject(new InputError(`Cannot join ${formatAddress(invitation)}${cause}`));
		});
	});
}

/** The command that joins a saved game again. A save holds none once its game is over. */
export function invitationIn(friendSave: FriendSave | undefined): string | undefined {
	return /^\S+ (.+)/.exec(friendSave?.tag ?? '')?.[1];
}

/** The side that calls. It checks the host's moves as the host checks its own, and calls again if the link drops. */
class Guest extends Session {
	private current: {readonly id: string; readonly autosave: Autosave} | undefined;
	private calling: Link | undefined;
	private redial: NodeJS.Timeout | undefined;
	private downSince: number | undefined;

	constructor(
		services: Services,
		private readonly invitation: Invitation,
	) {
		super('guest', services);
	}

	dial(): Link {
		const {host, port, code} = this.invitation;
		const link = new Link(connect({host, port}));
		this.calling = link;
		link.send({type: 'hello', version: PROTOCOL_VERSION, code, shapes: true});
		link.once('message', first => (first.type === 'game' ? this.open(first, link) : link.refuse('message')));
		// The call waits until the session's own listener has marked the link as down.
		link.on('end', ending => queueMicrotask(() => this.callAgain(ending)));
		return link;
	}

	protected override close(cause?: string): void {
		super.close(cause);
		this.calling?.close();
		clearTimeout(this.redial);
	}

	/** Only the host starts a rematch, so the guest goes on waiting for its game. */
	protected onRematchAgreed(): void {
		this.update({rematch: 'you'});
	}

	protected resumptionOf(game: Game): Resumption {
		const command = finalPosition(game).result ? undefined : formatInvitation(this.invitation);
		return {tag: [this.current?.id, command].filter(Boolean).join(' '), command};
	}

	protected override hear(message: Message, link: Link): void {
		if (message.type === 'game' && this.state.rematch === 'you') this.open(message, link);
		else super.hear(message, link);
	}

	private callAgain({refusal}: LinkEnd): void {
		if (!this.current || this.state.link === 'closed') return;
		this.downSince ??= performance.now();
		// The code worked before, so a host that now refuses it has another game.
		if (refusal === 'code') {
			this.update({resumeCommand: undefined});
			this.close('The host has started another game.');
		} else if (refusal && !TEMPORARY_REFUSALS.includes(refusal)) this.close(REFUSALS[refusal]);
		else if (performance.now() - this.downSince >= PATIENCE_MINUTES * 60_000) this.close('The host did not come back.');
		else this.redial = setTimeout(() => this.dial(), REDIAL_MS);
	}

	private open(message: GameMessage, link: Link): void {
		const {id, players, moves} = message;
		const theirs = gameIn(message);
		if (!theirs) {
			link.refuse('message');
			return;
		}
		const {library} = this.services;
		const isCurrent = this.current?.id === id;
		const friendSave = isCurrent ? undefined : lastFriendSave(library, 'guest', ({tag}) => tag.split(' ')[0] === id);
		const ours = isCurrent ? this.match.state.gameToSave : friendSave?.game;
		// A save that differs from the host's is left in its own file.
		const goesOn = ours !== undefined && agrees(ours, theirs, message);
		const autosave =
			goesOn && isCurrent && this.current
				? this.current.autosave
				: library.autosave(goesOn ? friendSave?.saved : undefined);
		const game = goesOn ? withLine(ours, moves) : theirs;

		this.current = {id, autosave};
		this.downSince = undefined;
		this.sharedMoves = moves.length;
		if (!this.link) this.attach(link);
		this.begin(game, players, autosave, isCurrent);
		this.match.save();
	}
}

/** `undefined` unless it is a legal game with one colour for the guest. */
function gameIn({rule, shape, oneColour, players, start, moves, deal, leg}: GameMessage): Game | undefined {
	if (players.filter(player => player === 'guest').length !== 1) return undefined;
	try {
		const position = parsePosition(start, {rule, shape, oneColour, players: players.length as 2 | 3});
		playAll(position, moves);
		return withDeal(sharedGame(position, moves, players, 'guest'), deal && {grade: deal, leg});
	} catch (error) {
		if (error instanceof InputError) return undefined;
		throw error;
	}
}

/** Whether our save is the host's game so far, with at most one more move: ours, which the host never got. */
function agrees(ours: Game, theirs: Game, {moves, players}: GameMessage): boolean {
	const line = mainLine(ours);
	const isOurTurn = players[(theirs.start.ply + moves.length) % players.length] === 'guest';
	const shared = line.slice(0, isOurTurn && line.length === moves.length + 1 ? -1 : undefined);
	return positionId(ours.start) === positionId(theirs.start) && sameLine(shared, moves.slice(0, shared.length));
}
