import {expect, test} from 'vitest';
import {createRules} from '../../source/game/rules.js';
import {boardText, rulesText} from '../../source/text/wording.js';

test.each([
	[{}, 'six dots', 'K6'],
	[{graph: 'E~~w'}, 'six dots', 'K6'],
	[{players: 3}, '17 dots, three players', 'K17, 3 players'],
	[{vertices: 5, rule: 'make'}, 'five dots, a triangle wins', 'K5, make'],
	[{graph: 'graham'}, "Graham's graph", "Graham's graph"],
	[{graph: 'D~w', players: 3}, 'five dots and 9 edges, three players', 'graph D~w, 3 players'],
])('%o is "%s" on screen and "%s" in a report', (rules, onScreen, inReport) => {
	expect([boardText(createRules(rules)), rulesText(createRules(rules))]).toEqual([onScreen, inReport]);
});
