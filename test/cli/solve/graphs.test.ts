import {expect, test} from 'vitest';
import {fileWith, sim, simJson} from '../../support/command.js';

test('a stream of graphs is solved line by line', () => {
	const {stdout} = sim(['solve', '--batch', '--graph', '-'], 'D~{\nD^{\nEEvw\nFU~vo\nFEu~w\nFEv^w\nEEvw 1-4\n');
	const lines = stdout.trim().split('\n');
	expect(lines.map(line => JSON.parse(line).outcome)).toEqual(['draw', 'loss', 'win', 'draw', 'loss', 'win', 'draw']);
});

test('a drawn graph is given a move that draws', () => {
	const {best} = simJson('solve', '--graph', 'FEitw');
	expect(simJson('analyze', '--graph', 'FEitw').edges[best].outcome).toBe('draw');
});

test('a journal serves its own graph, and no other', () => {
	const journal = ['--journal', fileWith('', 'journal.jsonl')];
	expect(simJson('solve', '--graph', 'FEu~w', ...journal).nodes).toBeGreaterThan(0);
	expect(simJson('solve', '--graph', 'FEu~w', ...journal)).toMatchObject({outcome: 'loss', nodes: 0});
	expect(sim(['solve', '--graph', 'FEv^w', ...journal]).stderr).toContain('other rules');
});

test('analyze names the edges that the habits keep, where there are habits', () => {
	expect(simJson('analyze', '--moves', '3-6 1-3 2-4 2-3 1-6').habits).toEqual(['2-6']);
	expect(simJson('analyze', '--rule', 'make').habits).toBeNull();
});
