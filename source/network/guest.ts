import {connect} from 'node:net';
import {type Game, mainLine, sameLine, withLine} from '../game/game.js';
import {InputError} from '../game/input-error.js';
import {playAll, positionId} from '../game/position.js';
import {parsePosition} from '../notation/position-text.js';
import type {Autosave} from '../storage/game-library.js';
import {type Address, formatAddress, socketFault} from './invitation.js';
import {type Ending, Link} from './link.js';
import {type GameMessage, type Message, PROTOCOL_VERSION, REFUSALS, type Refusal} from './protocol.js';
import {savesOf, sharedGame, tagged} from './saves.js';
import {Session, type SessionContext} from './session.js';

const REDIAL_MS = 2000;
const PATIENCE_MINUTES = 5;
/** These pass by themselves. After any other refusal, calling again would only repeat it. */
const PASSING: readonly Refusal[] = ['full', 'silence', 'guesses'];

/** Resolves once the host has sent the game. */
export function join(context: SessionContext, address: Address, code: string): Promise<Session> {
	return new Promise((resolve, reject) => {
		const guest = new Guest(context, address, code).once('change', () => resolve(guest));
		guest.dial().once('end', ({refusal, error}) => {
			const cause = refusal ? `. ${REFUSALS[refusal]}` : `: ${error ? socketFault(error) : 'the other side hung up'}.`;
			reject(new InputError(`Cannot join ${formatAddress(address)}${cause}`));
		});
	});
}

/** The side that calls. It checks the host's moves as the host checks its own, and calls again if the link drops. */
class Guest extends Session {
	private current: {readonly id: string; readonly autosave: Autosave} | undefined;
	private calling: Link | undefined;
	private redial: NodeJS.Timeout | undefined;
	private failedCalls = 0;

	constructor(
		context: SessionContext,
		private readonly address: Address,
		private readonly code: string,
	) {
		super('guest', context);
	}

	dial(): Link {
		const link = new Link(connect(this.address));
		this.calling = link;
		link.send({type: 'hello', version: PROTOCOL_VERSION, code: this.code});
		link.once('message', first => (first.type === 'game' ? this.open(first, link) : link.refuse('message')));
		// After the session itself has heard of it.
		link.on('end', ending => queueMicrotask(() => this.callAgain(ending)));
		return link;
	}

	override close(cause?: string): void {
		super.close(cause);
		this.calling?.close();
		clearTimeout(this.redial);
	}

	/** The host starts it. */
	protected onRematchAgreed(): void {
		this.update({rematch: 'you'});
	}

	protected override hear(message: Message, link: Link): void {
		if (message.type === 'game' && this.state.rematch === 'you') this.open(message, link);
		else super.hear(message, link);
	}

	private callAgain({refusal}: Ending): void {
		if (!this.current || this.state.link === 'closed') return;
		// The code was right before.
		if (refusal === 'code') this.close('The host has started another game.');
		else if (refusal && !PASSING.includes(refusal)) this.close(REFUSALS[refusal]);
		else if (++this.failedCalls * REDIAL_MS > PATIENCE_MINUTES * 60_000) this.close('The host did not come back.');
		else this.redial = setTimeout(() => this.dial(), REDIAL_MS);
	}

	private open(message: GameMessage, link: Link): void {
		const {id, players, moves} = message;
		const theirs = gameIn(message);
		if (!theirs) {
			link.refuse('message');
			return;
		}
		const {library} = this.context;
		const isCurrent = this.current?.id === id;
		const kept = isCurrent ? undefined : [...savesOf(library, 'guest')].find(({tag}) => tag === id);
		const ours = isCurrent ? this.state.match.record : kept?.game;
		// A record that differs from the host's is left in its own file.
		const goesOn = ours !== undefined && agrees(ours, theirs, message);
		const autosave =
			goesOn && isCurrent && this.current ? this.current.autosave : library.autosave(goesOn ? kept?.saved : undefined);
		const game = goesOn ? withLine(ours, moves) : theirs;

		this.current = {id, autosave};
		this.failedCalls = 0;
		this.sharedMoves = moves.length;
		if (!this.link) this.attach(link);
		this.begin(game, players, record => autosave(tagged(record, 'guest', id)));
		this.state.match.save();
		this.sendMoves();
	}
}

/** `undefined` unless it is a legal game with one colour for the guest. */
function gameIn({rule, players, start, moves}: GameMessage): Game | undefined {
	if (players.filter(player => player === 'guest').length !== 1) return undefined;
	try {
		const position = parsePosition(start, {rule, players: players.length as 2 | 3});
		playAll(position, moves);
		return sharedGame(position, moves, players, 'guest');
	} catch (error) {
		if (error instanceof InputError) return undefined;
		throw error;
	}
}

/** Whether our record is the host's game so far, with at most one more move: ours, which the host never got. */
function agrees(ours: Game, theirs: Game, {moves, players}: GameMessage): boolean {
	const line = mainLine(ours);
	const isOurTurn = players[(theirs.start.ply + moves.length) % players.length] === 'guest';
	const shared = line.slice(0, isOurTurn && line.length === moves.length + 1 ? -1 : undefined);
	return positionId(ours.start) === positionId(theirs.start) && sameLine(shared, moves.slice(0, shared.length));
}
