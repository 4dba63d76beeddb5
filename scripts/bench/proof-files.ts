// The table of docs/proofs.md: each proof is written and checked by a whole process of the built command.
import {createHash} from 'node:crypto';
import {mkdtempSync, readFileSync, rmSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {CLI} from '../virtual-terminal.js';
import {report, timedWithMemory} from './measure.js';

function reportCost(name: string, ...args: string[]): void {
	const {ms, mib} = timedWithMemory([CLI, ...args]);
	report(name, `${(ms / 1000).toFixed(1)} s, ${mib} MiB`);
}

export function proofFiles(): void {
	const folder = mkdtempSync(join(tmpdir(), 'sim-'));
	const file = join(folder, 'proof');
	try {
		for (let vertices = 6; vertices <= 9; vertices++) {
			const solving = ['solve', '--vertices', String(vertices)];
			reportCost(`K${vertices}: solve and write`, ...solving, '--proof', file);
			reportCost('  verify', 'verify', file);
			const bytes = readFileSync(file);
			report('  size', `${bytes.readUInt32LE(bytes.indexOf('\n') + 1)} steps, ${bytes.length} bytes`);
			report('  SHA-256', createHash('sha256').update(bytes).digest('hex'));
		}
	} finally {
		rmSync(folder, {recursive: true});
	}
}
