// The table of docs/proofs.md: each proof is written and checked by a whole process of the built command.
import {createHash} from 'node:crypto';
import {mkdtempSync, readFileSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {CLI} from '../virtual-terminal.js';
import {report, timed, timedWithMemory} from './measure.js';

/** The `dist/cli.js` of an earlier release, whose time to solve K9 is the measure for checking its proof. */
const RELEASED = process.env.SIM_RELEASED;

function reportCost(name: string, ...args: string[]): number {
	const {ms, mib} = timedWithMemory([CLI, ...args]);
	report(name, `${(ms / 1000).toFixed(1)} s, ${mib} MiB`);
	return ms;
}

export function proofFiles(): void {
	const folder = mkdtempSync(join(tmpdir(), 'sim-'));
	const file = join(folder, 'proof');
	try {
		for (let vertices = 6; vertices <= 9; vertices++) {
			const solving = ['solve', '--vertices', String(vertices)];
			reportCost(`K${vertices}: solve and write`, ...solving, '--proof', file);
			const ms = reportCost('  verify', 'verify', file);
			if (RELEASED && vertices === 9) {
				const ratio = ms / timed(process.execPath, [RELEASED, ...solving]).ms;
				report("  verify, against the release's solve", `${ratio.toFixed(2)}×`, '3×');
			}
			const bytes = readFileSync(file);
			report('  size', `${bytes.readUInt32LE(bytes.indexOf('\n') + 1)} steps, ${bytes.length} bytes`);
			report('  SHA-256', createHash('sha256').update(bytes).digest('hex'));
		}
	} finally {
		rmSync(folder, {recursive: true});
	}
}
