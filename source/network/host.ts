import {once} from 'node:events';
import {type AddressInfo, createServer, type Server, type Socket} from 'node:net';
import {finalPosition, type Game} from '../game/game.js';
import {InputError} from '../game/input-error.js';
import {endsOnOwnTriangle} from '../game/kinds.js';
import {publishedRules} from '../game/published.js';
import type {Match} from '../match/match.js';
import {dealIn} from '../match/series.js';
import type {Services} from '../match/services.js';
import {formatPosition} from '../notation/position-text.js';
import {formatHostTag, type HostedGame, rematchOf, startingFrom} from './hosted-game.js';
import {formatAddress, joinCommands, sameCode, socketFault, THIS_MACHINE} from './invitation.js';
import {Link} from './link.js';
import {type Message, REFUSALS, type Refusal} from './protocol.js';
import {type Resumption, Session} from './session.js';

const USUAL_PORT = 6336;
const MOST_CONNECTIONS = 64;
const GUESSES_A_MINUTE = 5;
const MINUTE_MS = 60_000;

export type Listening = {readonly address?: string; readonly port?: number};

/** Listens for a friend. A resumed game keeps its port, so that the friend's command stays the same. */
export async function host(services: Services, hosted: HostedGame, where: Listening): Promise<Match> {
	const {address = THIS_MACHINE} = where;
	const wanted = hosted.port ?? where.port;
	const listen = async (port: number): Promise<Server> => {
		const server = createServer();
		await once(server.listen(port, address), 'listening');
		return server;
	};
	try {
		const server = await (wanted === undefined ? listen(USUAL_PORT).catch(() => listen(0)) : listen(wanted));
		return new Host(services, server, hosted).match;
	} catch (error) {
		const place = wanted ? formatAddress({host: address, port: wanted}) : address;
		const advice = hosted.port ? ' Your unfinished game was hosted there; sim host --new starts another.' : '';
		throw new InputError(`Cannot listen on ${place}: ${socketFault(error as Error)}.${advice}`);
	}
}

/** The side whose game counts. It lets in one guest at a time, and tells each the whole game. */
class Host extends Session {
	private readonly address: AddressInfo;
	private readonly callers = new Set<Link>();
	private stopDealing: (() => void) | undefined;
	private wrongGuesses: Array<{readonly from: string | undefined; readonly at: number}> = [];

	constructor(
		services: Services,
		private readonly server: Server,
		private hosted: HostedGame,
	) {
		super('host', services);
		this.address = server.address() as AddressInfo;
		const invitations = joinCommands(this.address, hosted.code);
		this.state = {...this.state, invitations, isResumed: hosted.port !== undefined};
		this.open(hosted);
		if (hosted.saved) this.match.save();
		server.maxConnections = MOST_CONNECTIONS;
		server.on('connection', socket => this.answer(socket));
		// A connection that could not be accepted is the caller's loss alone.
		server.on('error', () => {});
	}

	protected override close(): void {
		super.close();
		this.stopDealing?.();
		this.server.close();
		for (const link of this.callers) link.close();
	}

	protected onRematchAgreed(): void {
		const {hosted, request} = rematchOf(this.hosted);
		if (!request) {
			this.openRematch(hosted);
			return;
		}
		const onProgress = (dealNews: string): void => this.update({dealNews});
		this.stopDealing?.();
		this.update({rematch: 'you', dealNews: 'Looking for a deal.'});
		this.stopDealing = this.services.dealer.search(request, {
			onProgress,
			onDeal: start => this.openRematch(startingFrom(hosted, start)),
			// The friend waits for a game, and the last deal is still a fair one.
			onFailure: () => this.openRematch(hosted),
		});
	}

	private openRematch(hosted: HostedGame): void {
		this.open(hosted);
		this.sendGame();
	}

	protected resumptionOf(game: Game): Resumption {
		const {address, port} = this.address;
		const isSettled = this.link !== undefined && finalPosition(game).result !== null;
		const command = `sim host --port ${port}${address === THIS_MACHINE ? '' : ` --listen ${address}`}`;
		return {tag: formatHostTag(this.hosted, port, isSettled), command: isSettled ? undefined : command};
	}

	private open(hosted: HostedGame): void {
		this.hosted = hosted;
		this.begin(hosted.game, hosted.players, this.services.library.autosave(hosted.saved));
	}

	private answer(socket: Socket): void {
		const link = new Link(socket);
		this.callers.add(link);
		link.on('end', () => this.callers.delete(link));
		link.once('message', first => {
			const refusal = this.objectionTo(first, socket.remoteAddress);
			// Only the friend gets as far as this refusal, and the host would otherwise wait without knowing why.
			if (refusal === 'version') this.update({link: 'lost', cause: REFUSALS.version});
			if (refusal) return link.refuse(refusal);
			this.attach(link);
			// A friend who comes back is sent the last game, and would not expect another after it.
			link.on('end', () => this.stopDealing?.());
			this.sendGame();
			this.update({link: 'connected', cause: undefined});
		});
	}

	private objectionTo(first: Message, from: string | undefined): Refusal | undefined {
		if (first.type !== 'hello') return 'message';
		const now = performance.now();
		this.wrongGuesses = this.wrongGuesses.filter(({at}) => now - at < MINUTE_MS);
		// Before the code is looked at, or the answer would still tell a right guess from a wrong one.
		if (this.wrongGuesses.filter(guess => guess.from === from).length >= GUESSES_A_MINUTE) return 'guesses';
		if (!sameCode(first.code, this.hosted.code)) {
			this.wrongGuesses.push({from, at: now});
			return 'code';
		}
		if (this.link) return 'full';
		return first.shapes === true || endsOnOwnTriangle(this.hosted.game.start.rules) ? undefined : 'version';
	}

	private sendGame(): void {
		const {game, line: moves} = this.match.state.history;
		const {id, players} = this.hosted;
		const {rule, shape, oneColour} = publishedRules(game.start.rules);
		this.sharedMoves = moves.length;
		const {grade: deal, leg} = dealIn(game) ?? {};
		const start = formatPosition(game.start);
		this.link?.send({type: 'game', id, rule, shape, oneColour, players, start, moves, deal, leg});
		this.match.save();
	}
}
