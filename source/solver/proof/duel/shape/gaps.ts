import {isEmpty, lowest, rest, SLOTS} from '../../../search/bits.js';

/** Gaps as sets of slots. The first `count` are in use, and beside each is the index of its copy of the shape. */
export class GapList {
	count = 0;
	readonly sets: Int32Array;
	readonly copies: Int32Array;

	constructor(mostGaps: number) {
		this.sets = new Int32Array(mostGaps);
		this.copies = new Int32Array(mostGaps);
	}

	add(gap: number, copy: number): void {
		this.sets[this.count] = gap;
		this.copies[this.count++] = copy;
	}

	/** Becomes the gaps of another list that have none of the `lost` slots, and gives all the slots that they do have. */
	keepWithout(lost: number, {sets: oldSets, copies: oldCopies, count: oldCount}: GapList): number {
		const {sets, copies} = this;
		let count = 0;
		let slots = 0;
		// Each gap is written, and counted only if it stays, since a branch here would often be mispredicted.
		for (let index = 0; index < oldCount; index++) {
			const gap = oldSets[index];
			const stays = isEmpty(gap & lost);
			sets[count] = gap;
			copies[count] = oldCopies[index];
			count += stays;
			slots |= gap & -stays;
		}
		this.count = count;
		return slots;
	}
}

/** One player's safe slots and gaps in one position. A move fills another `Gaps` from it, so there is nothing to undo. */
export class Gaps {
	safe = 0;
	/** The gaps of two edges, and those of more. None has fewer, since a copy's last edge is not safe. */
	readonly pairs: GapList;
	readonly larger: GapList;
	/** For each safe slot, the safe slots that conflict with it. */
	readonly conflicts = new Int32Array(SLOTS);
	inLargerGaps = 0;

	constructor(mostGaps: number) {
		this.pairs = new GapList(mostGaps);
		this.larger = new GapList(mostGaps);
	}

	/** To be followed by `add` for each gap, and then by `dropNeedless`. */
	start(safe: number): void {
		this.safe = safe;
		this.pairs.count = 0;
		this.larger.count = 0;
		this.conflicts.fill(0);
	}

	add(gap: number, copy: number): void {
		if (isPair(gap)) this.addPair(gap, copy);
		else this.larger.add(gap, copy);
	}

	/** Becomes what is left of `before` once the player has coloured a slot. */
	afterTaking(before: Gaps, slot: number): void {
		const taken = 1 << slot;
		const spoiled = before.conflicts[slot];
		this.keepPairs(before, taken | spoiled);
		const {sets, copies} = this.larger;
		const {sets: oldSets, copies: oldCopies, count: oldCount} = before.larger;
		let count = 0;
		let inLargerGaps = 0;
		let inNewConflicts = 0;
		for (let index = 0; index < oldCount; index++) {
			const gap = oldSets[index] & ~taken;
			// No larger gap holds a conflict, so one that held the slot has no spoiled edge.
			if (isPair(gap)) {
				this.addPair(gap, oldCopies[index]);
				inNewConflicts |= gap;
				continue;
			}
			const stays = isEmpty(gap & spoiled);
			sets[count] = gap;
			copies[count] = oldCopies[index];
			count += stays;
			inLargerGaps |= gap & -stays;
		}
		this.larger.count = count;
		this.inLargerGaps = inLargerGaps;
		if (inNewConflicts !== 0) this.dropNeedless(inNewConflicts);
	}

	/** Becomes what is left of `before` once the rival has coloured a slot. */
	afterLosing(before: Gaps, slot: number): void {
		this.keepPairs(before, 1 << slot);
		this.inLargerGaps = this.larger.keepWithout(1 << slot, before.larger);
	}

	/** Drops each larger gap that holds a conflict among these slots: whoever avoids the conflict avoids the gap too. */
	dropNeedless(among = this.safe): void {
		const {sets, copies, count} = this.larger;
		let kept = 0;
		let inLargerGaps = 0;
		for (let index = 0; index < count; index++) {
			const gap = sets[index];
			const stays = isEmpty(this.conflictsWithin(gap & among));
			sets[kept] = gap;
			copies[kept] = copies[index];
			kept += stays;
			inLargerGaps |= gap & -stays;
		}
		this.larger.count = kept;
		this.inLargerGaps = inLargerGaps;
	}

	/** The slots that would complete a larger gap, for a player who had all of `taken`. */
	closingLarger(taken: number): number {
		const {sets, count} = this.larger;
		let closing = 0;
		for (let index = 0; index < count; index++) {
			const lacking = sets[index] & ~taken;
			closing |= lacking & -isEmpty(rest(lacking));
		}
		return closing;
	}

	private keepPairs(before: Gaps, lost: number): void {
		const safe = before.safe & ~lost;
		const {conflicts} = this;
		const oldConflicts = before.conflicts;
		this.safe = safe;
		this.pairs.keepWithout(lost, before.pairs);
		for (let slots = safe; slots; slots = rest(slots)) conflicts[lowest(slots)] = oldConflicts[lowest(slots)] & safe;
	}

	private addPair(pair: number, copy: number): void {
		this.pairs.add(pair, copy);
		this.conflicts[lowest(pair)] |= rest(pair);
		this.conflicts[lowest(rest(pair))] |= pair & -pair;
	}

	/** A set that is empty exactly when no two of these slots conflict. */
	private conflictsWithin(slots: number): number {
		let conflicting = 0;
		for (let left = slots; rest(left); left = rest(left)) conflicting |= this.conflicts[lowest(left)];
		return conflicting & slots;
	}
}

function isPair(gap: number): boolean {
	return rest(rest(gap)) === 0;
}
