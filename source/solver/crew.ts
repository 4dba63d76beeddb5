// What the solver asks of other threads. `engine/` provides them, so the solver also runs where there are none.
import type {Position} from '../game/position.js';
import type {Finding} from './proof/findings.js';
import type {ProofMemory} from './proof/memory.js';
import type {Goal} from './search/anytime-search.js';

export type {ProofMemory};

/** A search, as another thread is told of it. It is plain data. */
export type Task = {
	readonly position: Position;
	readonly goal: Goal;
	readonly findings?: readonly Finding[];
	readonly wantsFindings?: boolean;
};

/** The other threads' part in one search. */
export type Shift = {
	/** Positions that they have visited. */
	readonly nodes: number;
	/** Calls them in once the search has lasted long enough, and trades news with them. To be called often. */
	keepUp(): void;
	end(): void;
};

/** They only fill the table, and the solver alone answers. So one that is slow to start, or fails, costs time alone. */
export type Crew = {
	/** `share` gives the table, which from then on is used under its locks. */
	shiftFor(task: Task, share: () => ProofMemory, onFinding?: (finding: Finding) => void): Shift;
};
