import orderWeights from '../weights/order.json' with {type: 'json'};

/** Where each short cut of a proof pays, in live edges. These change its cost alone, never its answer. */
export type Tuning = {
	/** Up to here `DuelSearch` takes over, as it is faster for each node. At most `SLOTS`. */
	readonly duelUpTo: number;
	/** With fewer, a search is cheaper than its key. */
	readonly tableFrom: number;
	/** From here it pays to look moves up in the table before searching any. */
	readonly lookAheadFrom: number;
	/** With more, counting almost never settles a position. */
	readonly countingUpTo: number;
	/** The weights of `MoveOrder`. */
	readonly order: ArrayLike<number>;
};

export const TUNING: Tuning = {duelUpTo: 26, tableFrom: 8, lookAheadFrom: 19, countingUpTo: 22, order: orderWeights};
