// What the solver asks of other threads. `engine/` provides them, so the solver also runs where there are none.
import type {Position} from '../game/position.js';
import type {Finding} from './proof/findings.js';
import type {ProofMemory} from './proof/memory.js';
import type {Goal} from './search/anytime-search.js';

export type {ProofMemory};

/** A search, as another thread is told of it. It is plain data. */
export type SharedSearch = {
	readonly position: Position;
	readonly goal: Goal;
	readonly findings?: readonly Finding[];
	readonly wantsFindings?: boolean;
};

/** The other threads' part in one search. */
export type Helpers = {
	/** Positions that they have visited. */
	readonly nodes: number;
	/** The search calls this often. It starts the helpers once the search has lasted long enough, and reads their reports. */
	poll(): void;
	cancel(): void;
};

/** A source of helper threads. They only fill the table, so one that is late, or fails, cannot change an answer. */
export type HelperPool = {
	/** `share` gives the table, which from then on is used under its locks. */
	helpersFor(search: SharedSearch, share: () => ProofMemory, onFinding?: (finding: Finding) => void): Helpers;
};
