import {COLOURS, type Colour, coloursOf, type Rules} from './rules.js';

/** Weakest first. */
export const LEVELS = ['easy', 'medium', 'hard', 'perfect'] as const;
export type Level = (typeof LEVELS)[number];

/** Who plays a colour: a person, or the computer at a level. */
export type Seat = 'human' | Level;

/** One seat a player, in turn order. */
export type Seats = readonly Seat[];

/** The colours that people play. */
export const SIDES = ['red', 'blue', 'green', 'red,blue', 'red,green', 'blue,green', 'all', 'none'] as const;
export type Side = (typeof SIDES)[number];

/** In a game for two, a side that names Green alone plays Blue, which moves last too. */
export function seatsFor(rules: Rules, side: Side, level: Level): Seats {
	const people = side === 'green' && rules.players === 2 ? 'blue' : side;
	return coloursOf(rules).map(colour => (people === 'all' || people.includes(colour) ? 'human' : level));
}

export function peopleIn(seats: Seats): Colour[] {
	return COLOURS.filter((_, player) => seats[player] === 'human');
}

/** The colour of the one person who plays, if there is exactly one. */
export function onlyPersonIn(seats: Seats): Colour | undefined {
	const people = peopleIn(seats);
	return people.length === 1 ? people[0] : undefined;
}

export function sameSeats(a: Seats, b: Seats): boolean {
	return a.every((seat, index) => seat === b[index]);
}
