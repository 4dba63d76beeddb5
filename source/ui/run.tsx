import {render} from 'ink';
import type {Services} from '../match/services.js';
import type {Terminal} from '../terminal/terminal.js';
import {App} from './app.js';
import type {Route} from './routes.js';

/** Takes over the terminal until the user quits. `start` is the stack of screens, the one in view last. */
export function runApp(terminal: Terminal, services: Services, start: readonly Route[]): void {
	terminal.open();
	const ink = render(<App display={terminal} services={services} start={start} />, {
		stdin: terminal.stdin,
		stdout: terminal.stdout,
		maxFps: 60,
		patchConsole: false,
		exitOnCtrlC: false,
		isScreenReaderEnabled: false,
	});
	// Ink catches what a component throws, and would show it on a screen that no longer answers.
	ink.waitUntilExit().catch((error: Error) => terminal.close(error));
}
