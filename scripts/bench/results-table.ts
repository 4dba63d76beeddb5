// Reads the table of results in docs/mathematics.md, so that what is proven is just what the manual says.
import {readFileSync} from 'node:fs';
import {createRules, type Outcome, type Rules} from '../../source/game/rules.js';

const MANUAL = new URL('../../docs/mathematics.md', import.meta.url);
const HEADING = '| Game | Shape |';
const OUTCOMES_FOR_RED: Readonly<Record<string, Outcome>> = {R: 'win', '=': 'draw', B: 'loss'};

export type Cell = {
	readonly rules: Rules;
	readonly outcome: Outcome;
	/** Whether the manual has it in bold, to say that its proof has been checked. */
	readonly hasProof: boolean;
};

export function tableCells(): Cell[] {
	const text = readFileSync(MANUAL, 'utf8').replaceAll('\r\n', '\n');
	const [table] = text.slice(text.indexOf(HEADING)).split('\n\n');
	const [heading, , ...rows] = table.split('\n').map(line => line.split('|').map(cell => cell.trim()));
	const cells: Cell[] = [];
	let game = '';
	for (const row of rows) {
		// A row with no game of its own belongs to the one above.
		game = row[1] || game;
		for (const [column, board] of heading.entries()) {
			if (!/^K\d+$/.test(board) || row[column] === '') continue;
			const rules = createRules({
				vertices: Number(board.slice(1)),
				shape: row[2],
				rule: game.startsWith('make') ? 'make' : 'avoid',
				oneColour: game.endsWith('one colour'),
			});
			const letter = row[column].replace(/[*\\]/g, '');
			cells.push({rules, outcome: OUTCOMES_FOR_RED[letter], hasProof: row[column].startsWith('**')});
		}
	}
	return cells;
}
