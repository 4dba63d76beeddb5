import {useState} from 'react';
import {levelName} from '../../coach/opponent.js';
import {cycle} from '../../game/choice.js';
import {createGame} from '../../game/game.js';
import {emptyPosition, mover} from '../../game/position.js';
import type {Colour} from '../../game/rules.js';
import {LEVELS, peopleIn, type Seats, seatsFor} from '../../game/seats.js';
import {sideLostFromStart} from '../../match/status.js';
import type {AnalysisBoard} from '../analysis/use-analysis-board.js';
import {useApplication, useChanging} from '../shell/app-context.js';
import {useDialog} from '../shell/dialog.js';
import {type Offer, offer} from '../shell/keys.js';
import {useNavigation} from '../shell/navigation.js';

type Seating = {
	/** Whether one person plays the computer. */
	readonly isSolo: boolean;
	/** The one person's colour, if it is proven lost from the start. */
	readonly lostSide: Colour | undefined;
	readonly offers: Offer[];
	rematch(): void;
	swap(): void;
	playOnAsMover(): void;
};

/** Who plays whom, in this game and the next. */
export function useSeating({match, state, hasOverlay}: AnalysisBoard): Seating {
	const {analyst, settings, changeSettings} = useApplication();
	const {replace} = useNavigation();
	const {say, warn} = useDialog();
	const {game} = state.history;
	const {rules} = game.start;
	// Trying a position again from the review does not change these.
	const [seats, setSeats] = useState(game.seats);
	const level = seats.find(seat => seat !== 'human');
	const isSolo = level !== undefined && peopleIn(seats).length === 1 && state.seats !== undefined;
	const analysis = useChanging(analyst, () => analyst.analysisOf(game.start));
	// Of a position that was set up, that would be a verdict.
	const lostSide =
		isSolo && (settings.verdicts || game.start.ply === 0) ? sideLostFromStart(game.start, seats, analysis) : undefined;

	const begin = (next: Seats, start = emptyPosition(rules)): void =>
		replace({screen: 'game', game: createGame(start, next), hasOverlay});
	const swap = (): void => {
		const next = [...seats.slice(-1), ...seats.slice(0, -1)];
		if (state.history.line.length > 0 && !state.history.end.result) say('The unfinished game is kept in Past games.');
		begin(next, game.start);
	};
	const changeLevel = (): void => {
		const next = cycle(LEVELS, level ?? settings.level, 1);
		const atLevel = (old: Seats): Seats => old.map(seat => (seat === 'human' ? seat : next));
		const isOver = (state.isLive ? state.position : state.history.end).result !== null;
		setSeats(atLevel(seats));
		if (!isOver && state.seats) match.reseat(atLevel(state.seats));
		say(`${isOver ? 'The next game is' : 'The computer now plays'} at level ${levelName(next, rules)}.`);
		warn(changeSettings({level: next}));
	};
	const playOnAsMover = (): void => {
		const next = seatsFor(rules, mover(state.position), settings.level);
		setSeats(next);
		match.playOn(next);
		say(`The computer answers your next move, at level ${levelName(settings.level, rules)}.`);
	};
	const offers = [
		...offer(isSolo, 'swap', swap, lostSide !== undefined),
		...offer(level !== undefined && state.seats !== undefined, 'level', changeLevel, isSolo),
	];
	return {isSolo, lostSide, offers, rematch: () => begin(seats), swap, playOnAsMover};
}
