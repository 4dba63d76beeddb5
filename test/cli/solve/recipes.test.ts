// The Slurm recipe of docs/long-runs.md, on a smaller board and with a stand-in for sbatch.
import {spawnSync} from 'node:child_process';
import {readFileSync, writeFileSync} from 'node:fs';
import {delimiter, join} from 'node:path';
import {expect, test} from 'vitest';
import {CLI, freshHome} from '../../../scripts/virtual-terminal.js';

const RECIPE = readFileSync('docs/long-runs.md', 'utf8')
	.split(/```(?:sh)?\n/)
	.find(block => block.includes('sbatch'))
	.replaceAll('--vertices 11', '--graph graham')
	.replace('--split 1000', '--split 2');

function runWith(sbatch) {
	const cwd = freshHome();
	const install = (name, text) => writeFileSync(join(cwd, name), `#!/bin/sh\n${text}\n`, {mode: 0o755});
	install('sim', `exec "${process.execPath}" "${CLI}" "$@"`);
	install('sbatch', sbatch);
	return spawnSync('sh', ['-c', RECIPE], {cwd, env: {PATH: cwd + delimiter + process.env.PATH}, encoding: 'utf8'});
}

test('it merges the parts that the tasks solve', () => {
	const {stdout, status} = runWith(`for task in $(seq $(grep -c . parts)); do
		SLURM_ARRAY_JOB_ID=1 SLURM_ARRAY_TASK_ID=$task SLURM_CPUS_PER_TASK=1 sh part.sh; echo solved
	done`);
	expect(stdout).toMatch(/solved.*Proven: a loss for Red/s);
	expect(status).toBe(0);
});

test('it stops, and solves nothing itself, when sbatch refuses', () => {
	expect(runWith('echo refused; exit 7')).toMatchObject({stdout: 'refused\n', status: 7});
});
