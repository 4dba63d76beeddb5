// One person's record against the computer, by board and level. It is worked out from the entries of `Progress`.
import {RUNGS, ratedId, rungOf, rungRules} from '../coach/ladder.js';
import {finalPosition, type Game, mainLine} from '../game/game.js';
import {outcomeFor} from '../game/position.js';
import {createRules, type Outcome, type Rules, rulesId, sameRules} from '../game/rules.js';
import {LEVELS, type Level, onlyPersonIn, type Seats} from '../game/seats.js';
import {orNothing} from '../storage/files.js';
import {isUnaided} from './help.js';
import type {GameEntry, Progress, ProgressEntry} from './progress.js';

export type Tally = Readonly<Record<Outcome, number>> & {readonly helpedWins: number};

/** How the games under one set of rules and against one level have ended: since the program started, and in all. */
export type LevelRecord = {readonly level: Level; readonly sitting: Tally; readonly total: Tally};

/** Only the levels that have been played, the weakest first. */
export type BoardRecord = {readonly rules: Rules; readonly levels: readonly LevelRecord[]};

/** What there is to say of a game once it is recorded. It is empty for a game that does not count. */
export type RecordedGame = {
	/** The player's record against this level, with this game in it. */
	readonly record?: LevelRecord;
	/** Whether the game had counted already, by an earlier ending. */
	readonly isRepeat?: boolean;
	readonly warning?: string;
};

/** Each board that has been played on, the last one first. Rated games count, and so do deals. */
export function recordsByBoard(progress: Progress): BoardRecord[] {
	const boards = new Map<string, GameEntry[]>();
	for (const game of progress.entries().flatMap(gameIn).reverse()) {
		const games = boards.get(rulesId(game.rules)) ?? [];
		games.push(game);
		boards.set(rulesId(game.rules), games);
	}
	return [...boards.values()].map(games => ({
		rules: games[0].rules,
		levels: LEVELS.flatMap(level => {
			const against = games.filter(game => game.level === level);
			const inSitting = against.filter(({id}) => progress.sitting.has(id));
			return against.length > 0 ? {level, sitting: tallyOf(inSitting), total: tallyOf(against)} : [];
		}),
	}));
}

export function recordAgainst(boards: readonly BoardRecord[], rules: Rules, level: Level): LevelRecord | undefined {
	return boards.find(board => sameRules(board.rules, rules))?.levels.find(each => each.level === level);
}

/** As `won 3, lost 1`. Draws are named only if there are any. */
export function tallyText({win, draw, loss}: Tally): string {
	return `won ${win}, ${draw > 0 ? `drew ${draw}, ` : ''}lost ${loss}`;
}

/** Gives a warning if it cannot be stored. */
export function recordRatedGame(progress: Progress, game: Game, won: boolean): string | undefined {
	return progress.record({id: ratedId(game), rung: Number(game.tags.Rung), won, countsBelow: true});
}

/**
 * Records a game that has just ended with these seats, if it counts: one person played it against the computer, from
 * the empty board or a deal.
 */
export function recordGame(progress: Progress, game: Game, seats: Seats): RecordedGame {
	const {rules, result} = finalPosition(game);
	const person = onlyPersonIn(seats);
	const level = seats.find(seat => seat !== 'human');
	const isOwnGame = person !== undefined && person === onlyPersonIn(game.seats);
	const isRated = rungOf(game) !== undefined;
	if (!result || !level || !isOwnGame || !(isRated || game.tags.Id)) return {};

	const outcome = outcomeFor(rules, result, person);
	const id = game.tags.Rung ? ratedId(game) : `game ${game.tags.Id}`;
	const isRepeat = progress.has(id);
	const warning = isRated
		? recordRatedGame(progress, game, outcome === 'win')
		: progress.record({id, outcome, rules, level, hadHelp: !isUnaided(game)});
	return {warning, isRepeat, record: recordAgainst(recordsByBoard(progress), rules, level)};
}

/** Whether deleting a game gives it up: it is rated, the player has moved in it, and it has not counted yet. */
export function isLostByDeleting(progress: Progress, game: Game): boolean {
	const hasMoved = mainLine(game).length >= game.start.rules.players;
	return rungOf(game) !== undefined && hasMoved && !finalPosition(game).result && !progress.has(ratedId(game));
}

/** The game that an entry is the end of. A puzzle's entry gives none, and nor does one that is damaged. */
function gameIn(entry: ProgressEntry): GameEntry[] {
	if ('outcome' in entry) return orNothing(() => [{...entry, rules: createRules(entry.rules)}]) ?? [];
	if (!entry.rung || !RUNGS[entry.rung - 1]) return [];
	const [, level] = RUNGS[entry.rung - 1];
	return [{id: entry.id, outcome: entry.won ? 'win' : 'loss', rules: rungRules(entry.rung), level, hadHelp: false}];
}

function tallyOf(games: readonly GameEntry[]): Tally {
	const ending = (outcome: Outcome): GameEntry[] => games.filter(game => game.outcome === outcome);
	const helpedWins = ending('win').filter(({hadHelp}) => hadHelp).length;
	return {win: ending('win').length, draw: ending('draw').length, loss: ending('loss').length, helpedWins};
}
