import {createReadStream} from 'node:fs';
import {type Verification, verifyProof} from '../../checker/verify.js';
import {InputError} from '../../game/input-error.js';
import {COLOUR_NAMES} from '../../game/rules.js';
import {cannot} from '../../storage/files.js';
import {numberText} from '../../text/wording.js';
import type {Options} from '../args/options.js';
import {Progress, print, printReport} from '../streams/output.js';

const STEPS_BETWEEN_REPORTS = 1024;

export async function verify({file = '-', json}: Options): Promise<void> {
	const found = await verifyAloud(file);
	if (!found.valid) {
		if (json) await print(`${JSON.stringify(found)}\n`);
		throw new InputError(found.error);
	}
	const {vertices, position, toMove, outcome} = found;
	const board = /[RB]/.test(position) ? `K${vertices} at ${position}` : `the empty K${vertices}`;
	const text = `The proof holds: ${board} is a ${outcome} for ${COLOUR_NAMES[toMove]}, who is to move.`;
	await printReport({json: found, text: () => [text]}, json);
}

async function verifyAloud(file: string): Promise<Verification> {
	const progress = new Progress();
	try {
		return await verifyProof(file === '-' ? process.stdin : createReadStream(file), (steps, total) => {
			if (steps % STEPS_BETWEEN_REPORTS === 0)
				progress.update(`${numberText(steps)} of ${numberText(total)} steps hold`);
		});
	} catch (error) {
		throw cannot(`read ${file === '-' ? 'standard input' : file}`, error);
	} finally {
		progress.clear();
	}
}
