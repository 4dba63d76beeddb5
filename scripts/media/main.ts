// Remakes media/ by playing the built game in a terminal. It needs the font DejaVu Sans Mono.
import {execFileSync} from 'node:child_process';
import {mkdirSync, writeFileSync} from 'node:fs';
import {setTimeout as sleep} from 'node:timers/promises';
import {createRules} from '../../source/game/rules.js';
import {formatEdges} from '../../source/notation/edge-text.js';
import {randomMoves} from '../bench/players.js';
import {CLI, KEYS, VirtualTerminal} from '../virtual-terminal.js';
import {animationOf, type Frame} from './animation.js';
import {screenshot} from './screenshot.js';

/** Long enough for a frame to arrive, and shorter than the computer's pause. */
const SETTLE_MS = 150;
/** Blue throws the win away on this turn, so that the review has something to find. */
const SLIP_ON_TURN = 4;

async function playAndReview(): Promise<Uint8Array> {
	const terminal = new VirtualTerminal(['--seed', '5', '--level', 'perfect']);
	const frames: Frame[] = [];
	const show = async (keys: string, ms: number): Promise<void> => {
		terminal.press(keys);
		await sleep(SETTLE_MS);
		frames.push({image: screenshot(terminal.emulator), ms});
	};
	await terminal.waitFor('Play first');
	await show('', 1400);
	terminal.press('\r');
	for (let turn = 1; ; turn++) {
		await terminal.waitFor(/Blue: your move|completed the triangle \d-\d-\d\. You/);
		if (!terminal.text.includes('Blue: your move')) break;
		await show('', 700);
		if (turn <= 2) for (const arrow of [KEYS.right, KEYS.down, KEYS.left]) await show(arrow, 350);
		if (turn === 3) for (const keys of ['a', 'ae', '\t', 'e']) await show(keys, 2200);
		const slip = turn === SLIP_ON_TURN ? /(\d-\d) {2}loss in (?!1 )/.exec(terminal.text) : null;
		const [, edge] =
			slip ??
			/(\d-\d) {2}win/.exec(terminal.text) ??
			/(\d-\d) {2}loss in (?!1 )/.exec(terminal.text) ??
			/▸(\d-\d)/.exec(terminal.text) ??
			[];
		await show(edge, 600);
		await show('\r', 500);
	}
	await show('', 2000);
	await show('r', 4500);
	await terminal.close();
	return animationOf(frames);
}

async function still(args: string[], keys: string, theme: 'dark' | 'light', waitMs: number): Promise<Uint8Array> {
	const terminal = new VirtualTerminal([...args, '--theme', theme, '--seed', '1']);
	await terminal.waitFor('q quit');
	terminal.press(keys);
	await sleep(waitMs);
	const picture = screenshot(terminal.emulator, theme).asPng();
	await terminal.close();
	return picture;
}

const threePlayers = [
	'play',
	'--as',
	'red',
	'--level',
	'perfect',
	'--players',
	'3',
	'--moves',
	formatEdges(17, randomMoves(createRules({players: 3}), 45, 1)),
];
const verdicts = ['export', '--moves', '1-2 3-4 1-3 5-6', '--verdicts'];

mkdirSync('media', {recursive: true});
writeFileSync('media/play.gif', await playAndReview());
writeFileSync('media/three-players.png', await still(threePlayers, '', 'dark', 2000));
writeFileSync(
	'media/why.png',
	await still(['play', '--as', 'blue', '--moves', '3-6 1-3 2-4 2-3 1-6'], 'e', 'dark', 1000),
);
writeFileSync('media/lesson.png', await still(['learn', '5'], ']]]]]]', 'light', 1000));
writeFileSync('media/export.svg', execFileSync(process.execPath, [CLI, ...verdicts]));
