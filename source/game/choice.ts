/** Gives numbers from 0 up to, but not including, 1. */
export type Random = () => number;

/** Spreads every bit of a number over the whole word. */
export function scramble(value: number): number {
	const first = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
	const second = Math.imul(first ^ (first >>> 15), 0x735a2d97);
	return second ^ (second >>> 15);
}

/** SplitMix32: neighbouring seeds give unrelated streams. */
export function seededRandom(seed: number): Random {
	let state = seed | 0;
	return () => {
		state = (state + 0x9e3779b9) | 0;
		return (scramble(state) >>> 0) / 2 ** 32;
	};
}

export function freshSeed(): number {
	return Math.floor(Math.random() * 1e6);
}

/** Tells one game from every other, whatever the seed. */
export function freshId(): string {
	return Math.random().toString(36).slice(2);
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
	return items[Math.floor(random() * items.length)];
}

/** The value so many steps on from this one, going round. */
export function cycle<Value>(values: readonly Value[], current: Value, step: number): Value {
	return values[(values.indexOf(current) + step + values.length) % values.length];
}

/** The items that share the highest score. Scores that differ by rounding alone count as equal. */
export function highest<Item>(items: readonly Item[], score: (item: Item) => number): Item[] {
	const scores = items.map(item => score(item));
	const top = Math.max(...scores);
	return items.filter((_, index) => scores[index] >= top - 1e-9);
}
