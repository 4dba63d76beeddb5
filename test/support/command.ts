import {spawnSync} from 'node:child_process';
import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {CLI, freshHome} from '../../scripts/virtual-terminal.js';

export const WORKER = new URL('../../dist/worker.js', import.meta.url);

/** Runs the built command with no terminal. */
export function sim(args, input = '', home = freshHome()) {
	const env = {PATH: process.env.PATH, SIM_HOME: home};
	const {status, stdout, stderr} = spawnSync(process.execPath, [CLI, ...args], {input, env, encoding: 'utf8'});
	return {status, stdout, stderr};
}

export const simJson = (...args) => JSON.parse(sim([...args, '--json']).stdout);

export function fileWith(content, name = 'game.sim') {
	const path = join(freshHome(), name);
	writeFileSync(path, content);
	return path;
}
