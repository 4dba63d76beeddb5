import {expect, test} from 'vitest';
import {detectCapabilities} from '../../source/terminal/capabilities.js';

test.each([
	['the classic console', {}, false],
	['Windows Terminal', {WT_SESSION: '1'}, true],
	['VS Code', {TERM_PROGRAM: 'vscode'}, true],
])('on Windows, whether Braille is drawn in %s', (_, env, hasUnicode) => {
	expect(detectCapabilities(env, 'win32').hasUnicode).toBe(hasUnicode);
});
