import {expect, test} from 'vitest';
import {mainLine} from '../../source/game/game.js';
import {formatPosition} from '../../source/notation/position-text.js';
import {gamesOf, read} from '../support/sheets.js';

test.each([
	'Red: 1-2, 1-3, 4-5\nBlue: 2-3, 5-6, 1-4',
	'Red,1-2,1-3,4-5\nBlue,2-3,5-6,1-4',
	'Blue: BC EF AD; Red: AB AC DE',
	'A puzzle\nRed edges:\n12\n13\n45\nBlue edges:\n23\n56\n14',
	'Red = {12, 13, 45}, Blue = {(2,3), (5,6), (1,4)}',
])('%j is a position', text => {
	const [{game}] = gamesOf(text);
	expect([formatPosition(game.start), mainLine(game)]).toEqual(['RRB..B......R.B', []]);
});

test.each([
	['Red: 1-2 1-3 4-5\nBlue: 2-3', /Line 2: .*cannot arise in play.*3 red, 1 blue/],
	['Red: 1-2, 1-3\nBlue: 2-1, 5-6', /Line 2: "2-1" is already listed for Red/],
	['Red: 1-2 1-3 4-5\nBlue: 2-3 5-6 1-4\nRed: 2-6', /Line 1: "Red:" stands with several edges/],
	['1-2 1-3 4-5 (red)\n2-3 5-6 1-4 (blue)', /Line 1: "\(red\)" stands with several edges/],
])('%j is refused', (text, message) => {
	expect(read(text)).toMatch(message);
});
