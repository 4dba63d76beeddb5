import {existsSync, readFileSync} from 'node:fs';

const LIMITS = '/proc/self/limits';
/** The addresses that Node reserves to start, and for each further thread with room for its share of the table. */
const FIRST_THREAD_BYTES = 1280 * 2 ** 20;
const THREAD_BYTES = 256 * 2 ** 20;

/** How many threads fit under Linux's `ulimit -v`. A thread that does not fit aborts the program, with nothing to catch. */
export function threadsThatFit(): number {
	const limit = existsSync(LIMITS) ? /^Max address space +(\d+)/m.exec(readFileSync(LIMITS, 'utf8')) : null;
	if (!limit) return Number.POSITIVE_INFINITY;
	return 1 + Math.max(0, Math.floor((Number(limit[1]) - FIRST_THREAD_BYTES) / THREAD_BYTES));
}
