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

/** Set by Windows Terminal; by VS Code, WezTerm and mintty; by Alacritty and over SSH; by JetBrains' editors. */
const WINDOWS_TERMINAL_SIGNS = ['WT_SESSION', 'TERM_PROGRAM', 'TERM', 'TERMINAL_EMULATOR'];

export function detectCapabilities(env: Environment, platform: string = process.platform): Capabilities {
	const locale = env.LC_ALL || env.LC_CTYPE || env.LANG || '';
	const isWindows = platform === 'win32';
	const has256 = isWindows || Boolean(env.COLORTERM) || /256|direct|kitty|alacritty|foot|ghostty/.test(env.TERM ?? '');
	const isPlain = Boolean(env.NO_COLOR) || /^(0|false)$/.test(env.FORCE_COLOR ?? '') || /^vt\d/.test(env.TERM ?? '');
	// The fonts of the classic Windows console have no Braille. Every other terminal there names itself in a variable.
	const hasFont = isWindows ? WINDOWS_TERMINAL_SIGNS.some(name => env[name]) : /utf-?8/i.test(locale);
	return {
		colours: isPlain ? 0 : has256 ? 256 : 16,
		hasUnicode: env.TERM !== 'linux' && hasFont,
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
