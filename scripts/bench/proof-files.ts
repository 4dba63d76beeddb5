// Each proof is written and checked by a whole process of the built command.
import {createHash} from 'node:crypto';
import {mkdtempSync, readFileSync, rmSync, statSync} from 'node:fs';
import {tmpdir} from 'node:os';
import {join} from 'node:path';
import {isPlainSim} from '../../source/game/kinds.js';
import {shapeText} from '../../source/game/shape.js';
import {rulesText} from '../../source/text/wording.js';
import {CLI} from '../virtual-terminal.js';
import {RELEASED, report, timedWithMemory, timeText} from './measure.js';
import {type Cell, tableCells} from './results-table.js';

const LARGEST_QUICK_BOARD = 8;
/** A cell that takes less is counted, and gets no line of its own. */
const NOTABLE_MS = 3000;

type Cost = {readonly writeMs: number; readonly verifyMs: number; readonly mib: number; readonly bytes: number};

const totalMs = ({writeMs, verifyMs}: Cost): number => writeMs + verifyMs;

/** Writes and verifies the proof of one cell. It has one thread and processor time, which a busy machine hardly changes. */
function prove({rules, outcome}: Cell, file: string, cli = CLI): Cost {
	const game = ['--vertices', String(rules.vertices), '--shape', shapeText(rules.shape), '--rule', rules.rule];
	if (rules.oneColour) game.push('--one-colour');
	const writing = timedWithMemory([cli, 'solve', ...game, '--threads', '1', '--proof', file]);
	const verifying = timedWithMemory([cli, 'verify', '--json', file]);
	if (JSON.parse(verifying.stdout).outcome !== outcome) {
		throw new Error(`The manual has a ${outcome} for Red in ${rulesText(rules)}, but: ${verifying.stdout}`);
	}
	const mib = Math.max(writing.mib, verifying.mib);
	return {writeMs: writing.processorMs, verifyMs: verifying.processorMs, mib, bytes: statSync(file).size};
}

function costText({writeMs, verifyMs, mib, bytes}: Cost): string {
	return `${timeText(writeMs)} to solve and write, ${timeText(verifyMs)} to verify, ${mib} MiB, ${bytes} bytes`;
}

function withFile(use: (file: string) => void): void {
	const folder = mkdtempSync(join(tmpdir(), 'sim-'));
	try {
		use(join(folder, 'proof'));
	} finally {
		rmSync(folder, {recursive: true});
	}
}

/** Sim itself on K6 to K9: the table of docs/proofs.md. */
export function proofFiles(): void {
	withFile(file => {
		for (const cell of tableCells().filter(({rules}) => isPlainSim(rules) && rules.vertices <= 9)) {
			const cost = prove(cell, file);
			const bytes = readFileSync(file);
			report(`${rulesText(cell.rules)}, ${bytes.readUInt32LE(bytes.indexOf('\n') + 1)} steps`, costText(cost));
			report('  SHA-256', createHash('sha256').update(bytes).digest('hex'));
			if (!RELEASED) continue;
			const released = prove(cell, file, RELEASED);
			const ratios = [totalMs(cost) / totalMs(released), cost.bytes / released.bytes].map(each => each.toFixed(2));
			report('  time and bytes against the release', `${ratios[0]}×, ${ratios[1]}×`, '1.2×');
		}
	});
}

function proveCells(cells: readonly Cell[], target?: string): void {
	withFile(file => {
		const costs = cells.map(cell => {
			const cost = prove(cell, file);
			if (totalMs(cost) >= NOTABLE_MS) report(rulesText(cell.rules), costText(cost));
			return cost;
		});
		const times = costs.map(totalMs);
		report(`All ${cells.length} cells, each as the manual has it`, timeText(times.reduce((sum, ms) => sum + ms)));
		report('  the slowest', timeText(Math.max(...times)), target);
		report('  the most memory', `${Math.max(...costs.map(({mib}) => mib))} MiB`);
	});
}

/** Every cell of the table in docs/mathematics.md, up to K8. */
export function table(): void {
	const cells = tableCells().filter(({rules}) => rules.vertices <= LARGEST_QUICK_BOARD);
	proveCells(cells, '120 s');
}

/** The larger boards that the table marks as having a proof, but for Sim itself. */
export function longTable(): void {
	const isLong = ({rules, hasProof}: Cell): boolean =>
		hasProof && rules.vertices > LARGEST_QUICK_BOARD && !isPlainSim(rules);
	proveCells(tableCells().filter(isLong));
}
