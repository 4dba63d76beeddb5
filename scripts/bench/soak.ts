// Plays game after game in one process of the built program, and watches its heap.
import {readFileSync, rmSync} from 'node:fs';
import {join} from 'node:path';
import {freshHome, VirtualTerminal} from '../virtual-terminal.js';
import {report} from './measure.js';

const GAMES = 200;
const GAMES_BETWEEN_READINGS = 50;

export async function soak(): Promise<void> {
	const file = join(freshHome(), 'heap');
	const probe = `import{writeFileSync}from'node:fs';process.on('SIGUSR2',()=>{gc();writeFileSync(${JSON.stringify(file)},String(process.memoryUsage().heapUsed))})`;
	const env = {NODE_OPTIONS: `--expose-gc --import=data:text/javascript,${encodeURIComponent(probe)}`};
	const terminal = new VirtualTerminal(['play', '--as', 'red', '--level', 'perfect', '--seed', '1'], {env});
	const readings: string[] = [];
	for (let game = 1; game <= GAMES; game++) {
		await terminal.waitFor('none yet');
		// Enter plays the cursor's edge, and does nothing once the game is over.
		terminal.press('\r'.repeat(20));
		await terminal.waitFor('play again');
		terminal.press('r');
		await terminal.waitFor('Who was winning');
		terminal.press('rn');
		if (game % GAMES_BETWEEN_READINGS !== 0) continue;
		terminal.pty.kill('SIGUSR2');
		await new Promise(resolve => setTimeout(resolve, 1000));
		readings.push((Number(readFileSync(file, 'utf8')) / 2 ** 20).toFixed(1));
		rmSync(file);
	}
	await terminal.close();
	report(`Heap after each ${GAMES_BETWEEN_READINGS} of ${GAMES} reviewed games`, `${readings.join(', ')} MiB`, 'flat');
}
