import {expect, test} from 'vitest';
import {decodeText} from '../../source/notation/decoding.js';

const bytesOf = hex => Buffer.from(hex, 'hex');

test.each([
	['a3756b61737a', 'windows-1250', 'Łukasz'],
	['c8e2e0ed', 'cp1251', 'Иван'],
	['319632', 'windows-1252', '1–2'],
	['91be9859', 'shift_jis', '太郎'],
])('%s is refused with both remedies, and is read as %s', (hex, label, text) => {
	expect(() => decodeText(bytesOf(hex))).toThrow(/not UTF-8: save it as CSV UTF-8 or \.xlsx, or give --encoding/);
	expect(decodeText(bytesOf(hex), label)).toBe(text);
});

test('a byte-order mark overrules the label', () => {
	const marked = [
		Buffer.from('\ufeffZoë'),
		Buffer.from('\ufeffZoë', 'utf16le'),
		Buffer.from('\ufeffZoë', 'utf16le').swap16(),
	];
	expect(marked.map(bytes => decodeText(bytes, 'windows-1251'))).toEqual(['Zoë', 'Zoë', 'Zoë']);
});

test('UTF-16 with no mark needs its label', () => {
	const bytes = Buffer.from('12 34', 'utf16le');
	expect(() => decodeText(bytes)).toThrow('--encoding utf-16le');
	expect(decodeText(bytes, 'utf-16le')).toBe('12 34');
});

test('the replacement character, which a save may hold, is text like any other', () => {
	expect(decodeText(Buffer.from('{\ufffd}'))).toBe('{\ufffd}');
});

test('a binary file and an unknown label are refused', () => {
	expect(() => decodeText(bytesOf('89504e470d0a1a0a0000000d49484452'))).toThrow('binary');
	expect(() => decodeText(bytesOf('31'), 'klingon')).toThrow('no encoding "klingon"');
});
