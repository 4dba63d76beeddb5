// The top level's memory of the games that it lost to this player, so that it does not lose the same way twice.
import {highest} from '../game/choice.js';
import type {Edge} from '../game/edges.js';
import {finalPosition, type Game, mainLine, resumeOf, sameLine} from '../game/game.js';
import {outcomeFor, type Position, play, positionsAlong} from '../game/position.js';
import {type Rules, sameRules} from '../game/rules.js';
import {onlyPersonIn, type Seats} from '../game/seats.js';
import {canonicalForm} from '../notation/canonical-form.js';
import {type Analysis, positionOutcome} from '../solver/verdict.js';
import {helpIn, isUnaided} from './help.js';
import type {Situation} from './mode.js';
import type {Services} from './services.js';

/** How many saves it looks through, so that a long list does not hold a move up. */
const RECENT_GAMES = 200;

/** `positions` are those that the game went through, each in the form that all its relabellings share. */
type Win = {readonly positions: readonly string[]; readonly hadHelp: boolean};

/** It reads the saves once, when it is first asked, and so serves one game. */
export class PastWins {
	private known: readonly Win[] | undefined;

	constructor(
		private readonly services: Services,
		private readonly rules: Rules,
	) {}

	/** Where the mover is lost, the edges whose positions came up least in the player's wins. Otherwise all of them. */
	leastMet(position: Position, edges: Edge[], analysis: Analysis): Edge[] {
		if (positionOutcome(analysis) !== 'loss' || this.wins.length === 0) return edges;
		return highest(edges, edge => {
			const {text} = canonicalForm(play(position, edge));
			return -this.wins.filter(({positions}) => positions.includes(text)).length;
		});
	}

	/** For a game that has just ended: if it was a clean win over the top level, whether its line was a new one. */
	remarkOn({history, seats = []}: Situation, game: Game): string | undefined {
		if (!this.services.remembersWins || !isCleanWinOverTop(game, seats)) return undefined;
		const lines = new Set(this.wins.flatMap(({positions, hadHelp}) => (hadHelp ? [] : String(positions))));
		if (lines.size === 0) return 'That is your first win over it, so it will play another way next time.';
		if (lines.has(String(formsOf(history.positions))))
			return 'That was not a new line of play: you won this way before.';
		return `That was a new line of play: you have now won in ${lines.size + 1} ways.`;
	}

	private get wins(): readonly Win[] {
		const {library, remembersWins} = this.services;
		this.known ??= remembersWins ? library.recent(RECENT_GAMES).flatMap(({game}) => this.winsIn(game)) : [];
		return this.known;
	}

	/** A save holds the game as it was played, and perhaps another try. A position that was set up is no line of play. */
	private winsIn(game: Game): Win[] {
		if (game.start.ply > 0 || !sameRules(game.start.rules, this.rules)) return [];
		const hadHelp = helpIn(game).length > 0;
		const last = resumeOf(game);
		const played = sameLine(last.line, mainLine(game)) ? [last] : [last, {line: mainLine(game), seats: game.seats}];
		return played.flatMap(({line, seats}) => {
			const positions = positionsAlong(game.start, line);
			return beatsTopLevel(positions[line.length], seats) ? [{positions: formsOf(positions), hadHelp}] : [];
		});
	}
}

/** Whether one person has beaten the top level in a whole game, from the empty board and with no help. */
export function isCleanWinOverTop(game: Game, seats: Seats): boolean {
	return game.start.ply === 0 && isUnaided(game) && beatsTopLevel(finalPosition(game), seats);
}

/** Whether one person has won here, with the top level in every other seat. */
function beatsTopLevel({rules, result}: Position, seats: Seats): boolean {
	const person = onlyPersonIn(seats);
	const facesTop = seats.every(seat => seat === 'human' || seat === 'perfect');
	return !!result && !!person && facesTop && outcomeFor(rules, result, person) === 'win';
}

/** The last move is left out, since which way the loser ends the game makes no new line. */
function formsOf(positions: readonly Position[]): string[] {
	return positions.slice(1, -1).map(position => canonicalForm(position).text);
}
