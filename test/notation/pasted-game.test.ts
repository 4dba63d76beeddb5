import {expect, test} from 'vitest';
import {createRules} from '../../source/game/rules.js';
import {parseGamesUnder, parsePasted, parsePastedDraft} from '../../source/notation/pasted-game.js';

const graham = createRules({graph: 'graham'});

test('moves are read on the board in view, and a position or a tag brings its own', async () => {
	const boardOf = async text => (await parsePasted(text, graham)).start.rules.graph;
	expect(await Promise.all(['1-3', 'R..', 'xRx.x.xxx.', '[Graph "DQc"]\n1-3'].map(boardOf))).toEqual([
		graham.graph,
		undefined,
		'DQc',
		'DQc',
	]);
});

test('so are the games of a class', async () => {
	const sheet = 'Red,Blue,Moves\nAnn,Bob,13 24\nCara,Dev,24 13';
	const boardsOf = async text => (await parseGamesUnder(text, graham)).map(({game}) => game.start.rules.graph);
	expect(await boardsOf(sheet)).toEqual([graham.graph, graham.graph]);
	expect(await boardsOf(`[Graph "DQc"]\n${sheet}`)).toEqual(['DQc', 'DQc']);
});

test('the editor takes a colouring that no game reaches, with its missing edges', async () => {
	expect(await parsePastedDraft('GxG', graham)).toEqual({
		rules: {vertices: 3, graph: 'Bg', players: 3, rule: 'avoid', shape: 'Bw'},
		colouring: ['green', null, 'green'],
	});
});
