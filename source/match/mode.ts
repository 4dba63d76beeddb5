import type {HabitWords} from '../coach/habits.js';
import type {Reason} from '../coach/reason.js';
import type {Edge} from '../game/edges.js';
import type {Game, Line} from '../game/game.js';
import type {Position} from '../game/position.js';
import type {Colour} from '../game/rules.js';
import type {Seats} from '../game/seats.js';
import type {Analysis} from '../solver/verdict.js';
import type {Autosave} from '../storage/game-library.js';
import type {FriendState} from '../text/friend.js';
import type {History} from './history.js';
import type {RecordedGame} from './record.js';

/**
 * The actions that need no more than their name. `review` leaves the front end to open one, `next` is a new game, and
 * `deal` takes up the deal that an ending offers.
 */
export const SIMPLE_ACTIONS = [
	'autoplay',
	'undo',
	'redo',
	'keepLine',
	'hint',
	'verdicts',
	'review',
	'playOn',
	'level',
	'swap',
	'next',
	'deal',
] as const;
export type SimpleAction = (typeof SIMPLE_ACTIONS)[number];

/** With `checksSlip`, an edge that loses at once while a safe one is left is held back with a warning. */
export type Play = {readonly type: 'play'; readonly edge: Edge; readonly checksSlip?: boolean};

/** What a player can ask of a match. */
export type Action =
	| {readonly type: SimpleAction}
	| Play
	/** Looks at another place in the game, which changes nothing in it. */
	| {readonly type: 'look'; readonly history: History}
	/** On the last move of a line, which need not be in view any more. */
	| {readonly type: 'comment'; readonly line: Line; readonly text: string}
	/** Takes the mover's seat at the end of a line, against best play. */
	| {readonly type: 'retry'; readonly line: Line}
	/** Goes back to where the last `retry` began. */
	| {readonly type: 'endRetry'};

export type ActionName = Action['type'];

/** What a mode goes by. */
export type Situation = {
	/** The game, and the place in it that is in view. */
	readonly history: History;
	/** Who plays now. `undefined` in a replay. */
	readonly seats?: Seats;
	/** Whether the place in view is the one that play goes on from, and not one that the player has stepped back to. */
	readonly isLive: boolean;
	/** It stays true while the game is looked back over, or tried again. */
	readonly hasEnded: boolean;
	/** What the mode had to say when the game ended. */
	readonly ending?: Ending;
};

/** Why an action is not allowed. A move may be refused with a `Reason`, which is also lit on the board. */
export type Refusal = string | Reason;

/** The far end of a game between two machines. Such a game only ever goes forward. */
export type Friend = {
	readonly state: FriendState;
	/** The colours whose moves come from there, through `Match.receive`. */
	readonly colours: readonly Colour[];
	askForRematch(): void;
	/** Tells the friend, and ends the link. */
	leave(): void;
};

/** What sets one kind of game apart. With nothing set, it allows everything and saves nothing. */
export type Mode = {
	readonly title?: string;
	/** It opens at the start, and people move for every colour until one of them plays on. */
	readonly isReplay?: boolean;
	/** Every move of the line in view is judged. */
	readonly isReview?: boolean;
	/** Whether verdicts are shown, whatever the player's setting. */
	readonly showsVerdicts?: boolean;
	/** How hints speak of the habits. They name them unless this says otherwise. */
	readonly habitWords?: HabitWords;
	readonly friend?: Friend;
	readonly save?: Autosave;
	/** Asked before every action. The computer too keeps off an edge that is refused, unless all are. */
	refusal?(action: Action, situation: Situation): Refusal | undefined;
	/** Of the edges that the top level would choose among, those that it is to keep to. */
	narrow?(position: Position, edges: Edge[], analysis: Analysis): Edge[];
	/** Analyses a position in full and at once, for a mode that cannot wait for the engine. */
	solve?(position: Position): Analysis;
	/** What the player should hear while something else is in view. */
	alert?(situation: Situation): string | undefined;
	/** Called by the move that ends the main line, with the game as it is about to be saved. */
	onEnd?(situation: Situation, game: Game): Ending;
	/** The game that follows, given the usual one and the last. Without this, the usual one is played under the same mode. */
	next?(usual: Game, last: Game): Opening;
	/** For a board that only waits for its game. It starts the search for that, and gives a function that stops it. */
	prepare?(onReady: (opening: Opening) => void, onNews: (sentence: string) => void): () => void;
};

/** What a mode has to say at the end, and its own name for the next game. */
export type Ending = RecordedGame & {
	readonly remark?: string;
	readonly next?: {readonly name: string; readonly about?: string};
	/** A deal that is offered after a loss, and why. */
	readonly deal?: {readonly about: string; open(): Opening};
};

/** A game under a mode. It may open at another place than the usual one, and play forward from there. */
export type Opening = {
	readonly game: Game;
	readonly mode: Mode;
	readonly at?: History;
	readonly isAutoplaying?: boolean;
};
