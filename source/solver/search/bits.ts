// Sets of up to 32 small numbers, one bit each.
// The constants stand here because esbuild inlines a constant only from the top of a file that has no imports.

/** Tables by vertex have rows this long, so that two vertices pack into ten bits. */
export const ROW = 32;
/** The most live edges that a duel can have: one bit each in a word. */
export const SLOTS = 32;

export function size(set: number): number {
	const pairs = set - ((set >>> 1) & 0x55555555);
	const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
	return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The smallest member of a set that is not empty. */
export function lowest(set: number): number {
	return 31 - Math.clz32(set & -set);
}

/** A set less its smallest member. */
export function rest(set: number): number {
	return set & (set - 1);
}

/** 1 for the empty set, else 0. */
export function isEmpty(set: number): number {
	return Math.clz32(set) >> 5;
}

/** 1 for a member, else 0. */
export function has(set: number, member: number): number {
	return (set >>> member) & 1;
}
