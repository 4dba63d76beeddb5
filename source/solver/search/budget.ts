const NODES_BETWEEN_CHECKS = 256;

class Exhausted extends Error {}
const exhausted = new Exhausted('The search ran out of its budget.');

/**
 * Counts a search's nodes and cuts it off. The cut is an exception, so a subtree that was cut off returns nothing
 * and can store nothing.
 */
export class Budget {
	nodes = 0;
	private nodeLimit = Number.POSITIVE_INFINITY;
	private nextCheck = 0;
	private isOver: () => boolean = () => false;

	/** Counts from zero again. `isOver` is asked every few hundred nodes. */
	restart(isOver: () => boolean): void {
		this.nodes = 0;
		this.isOver = isOver;
	}

	spend(): void {
		if (++this.nodes >= this.nextCheck) this.check();
	}

	/** Runs a search, and gives `undefined` if it was cut off. */
	attempt<Answer>(nodes: number, search: () => Answer): Answer | undefined {
		this.nodeLimit = this.nodes + nodes;
		this.nextCheck = 0;
		try {
			return search();
		} catch (error) {
			if (error === exhausted) return undefined;
			throw error;
		} finally {
			this.nodeLimit = Number.POSITIVE_INFINITY;
		}
	}

	private check(): void {
		if (this.nodes > this.nodeLimit || this.isOver()) throw exhausted;
		this.nextCheck = Math.min(this.nodes + NODES_BETWEEN_CHECKS, this.nodeLimit + 1);
	}
}
