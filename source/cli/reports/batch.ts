import {createGame, type Game} from '../../game/game.js';
import {InputError} from '../../game/input-error.js';
import {emptyPosition} from '../../game/position.js';
import {createRules, type Rules} from '../../game/rules.js';
import {parseGame} from '../../notation/game-file.js';
import {parsePosition} from '../../notation/position-text.js';
import {inputLines} from '../streams/input-lines.js';
import {print} from '../streams/output.js';

/** Three letters at least, since two name an edge. */
const POSITION = /^\s*[RBGX.]{3,}\s*$/i;

/** Answers each line of standard input with one line of JSON, at once. A bad line gets an error, and the rest go on. */
export async function runBatch(rules: Partial<Rules>, answer: (game: Game) => object): Promise<void> {
	let number = 0;
	const reply = (line: string): object => {
		try {
			return answer(rules.graph === '-' ? gameOnGraph(line, rules) : gameIn(line, rules));
		} catch (error) {
			if (error instanceof InputError) return {error: error.at(number).message};
			throw error;
		}
	};
	for await (const line of inputLines(process.stdin)) {
		number++;
		await print(`${JSON.stringify(reply(line))}\n`);
	}
}

function gameIn(text: string, rules: Partial<Rules>): Game {
	return POSITION.test(text) ? createGame(parsePosition(text, rules)) : parseGame(text, rules).game;
}

/** The line starts with its board, in graph6. */
function gameOnGraph(line: string, given: Partial<Rules>): Game {
	const [graph] = line.trim().split(/\s/, 1);
	const rules = createRules({...given, graph});
	const rest = line.trim().slice(graph.length);
	return rest === '' ? createGame(emptyPosition(rules)) : gameIn(rest, rules);
}
