import {openSync} from 'node:fs';
import {ReadStream} from 'node:tty';

export type Capabilities = {
	readonly colours: 0 | 16 | 256;
	/** Whether the terminal can be trusted with Braille and block characters. */
	readonly hasUnicode: boolean;
	/** A first guess. The terminal may say otherwise when it is asked. */
	readonly isLight: boolean;
};

type Environment = Readonly<Record<string, string | undefined>>;

export function detectCapabilities(env: Environment, platform: string = process.platform): Capabilities {
	const locale = env.LC_ALL || env.LC_CTYPE || env.LANG || '';
	const isWindows = platform === 'win32';
	const has256 = isWindows || Boolean(env.COLORTERM) || /256|direct|kitty|alacritty|foot|ghostty/.test(env.TERM ?? '');
	const isPlain = Boolean(env.NO_COLOR) || /^(0|false)$/.test(env.FORCE_COLOR ?? '') || /^vt\d/.test(env.TERM ?? '');
	return {
		colours: isPlain ? 0 : has256 ? 256 : 16,
		hasUnicode: env.TERM !== 'linux' && (isWindows || /utf-?8/i.test(locale)),
		isLight: /;(7|15)$/.test(env.COLORFGBG ?? ''),
	};
}

/** Reads keys from the terminal itself, after standard input was spent on a game. */
export function reopenKeyboard(): void {
	try {
		// Windows sets raw mode only on a console that is open for writing too (nodejs/node#63852).
		const keyboard = new ReadStream(openSync(process.platform === 'win32' ? '\\\\.\\CONIN$' : '/dev/tty', 'r+'));
		Object.defineProperty(process, 'stdin', {value: keyboard});
	} catch {
		// There is no terminal, as `hasFullScreen` will say.
	}
}

export function hasFullScreen(): boolean {
	return Boolean(process.stdin.isTTY && process.stdout.isTTY) && process.env.TERM !== 'dumb';
}
