import {createReadStream} from 'node:fs';
import {type Claim, type Verification, verifyProof} from '../../checker/verify.js';
import {InputError} from '../../game/input-error.js';
import {COLOUR_NAMES, createRules} from '../../game/rules.js';
import {cannot} from '../../storage/files.js';
import {graphName, numberText, ruleFlags} from '../../text/wording.js';
import type {Options} from '../args/options.js';
import {print, printReport, StatusLine} from '../streams/output.js';

const STEPS_BETWEEN_REPORTS = 1024;

/** The first bytes of a compressed file, and the command that unpacks it to a pipe. */
const UNPACKERS = {
	'1f8b': 'gzip -dc',
	'28b52ffd': 'zstd -dc',
	fd377a58: 'xz -dc',
	'425a68': 'bzip2 -dc',
	'504b0304': 'unzip -p',
};

export async function verify({file = '-', json}: Options): Promise<void> {
	const found = await verifyAloud(file);
	if (!found.valid) {
		process.exitCode = 2;
		if (json) await print(`${JSON.stringify(found)}\n`);
		throw new InputError(found.error);
	}
	await printReport({json: found, text: () => [`The proof holds: ${claimText(found)}.`]}, json);
}

/** Such as `the empty K7 (--rule make) is a win for Red, who is to move`. */
function claimText(claim: Claim): string {
	const {position, toMove, outcome} = claim;
	const rules = createRules(claim);
	const flags = ruleFlags(rules).trim();
	const game = flags ? `${graphName(rules)} (${flags})` : graphName(rules);
	const start = /[RB]/.test(position) ? `${game} at ${position}` : `the empty ${game}`;
	return `${start} is a ${outcome} for ${COLOUR_NAMES[toMove]}, who is to move`;
}

async function verifyAloud(file: string): Promise<Verification> {
	const progress = new StatusLine();
	let start = '';
	async function* chunks(): AsyncGenerator<Buffer> {
		for await (const chunk of file === '-' ? process.stdin : createReadStream(file)) {
			start ||= chunk.toString('hex', 0, 4);
			yield chunk;
		}
	}
	try {
		const found = await verifyProof(chunks(), (steps, total) => {
			if (steps % STEPS_BETWEEN_REPORTS === 0)
				progress.update(`${numberText(steps)} of ${numberText(total)} steps hold`);
		});
		const unpacker = Object.entries(UNPACKERS).find(([bytes]) => start.startsWith(bytes))?.[1];
		if (!unpacker) return found;
		return {
			valid: false,
			error: `The proof is compressed, so pipe it: ${unpacker} ${file === '-' ? 'FILE' : file} | sim verify -`,
		};
	} catch (error) {
		throw cannot(`read ${file === '-' ? 'standard input' : file}`, error);
	} finally {
		progress.clear();
	}
}
