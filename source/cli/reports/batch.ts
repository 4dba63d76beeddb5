import {createGame, type Game} from '../../game/game.js';
import {InputError} from '../../game/input-error.js';
import {emptyPosition} from '../../game/position.js';
import {createRules, type Rules} from '../../game/rules.js';
import {parseGame} from '../../notation/game-file.js';
import {refuseGraphFile} from '../../notation/graph-file.js';
import type {Options} from '../args/options.js';
import {inputLines} from '../streams/input-lines.js';
import {print} from '../streams/output.js';

/** All that nauty writes when it has no graphs but was asked for a header. */
const HEADER_ALONE = /^\s*>>graph6<<\s*$/;

/** Answers each line of standard input with one line of JSON, at once. A bad line gets an error, and the rest go on. */
export async function runBatch({rules, encoding}: Options, answer: (game: Game) => object): Promise<void> {
	let number = 0;
	const reply = (line: string): object => {
		try {
			return answer(rules.graph === '-' ? gameOnGraph(line, rules) : gameIn(line, rules));
		} catch (error) {
			if (error instanceof InputError) return {error: error.at(number).message};
			throw error;
		}
	};
	for await (const line of inputLines(process.stdin, encoding)) {
		number++;
		if (rules.graph === '-' && HEADER_ALONE.test(line)) continue;
		await print(`${JSON.stringify(reply(line))}\n`);
	}
}

function gameIn(text: string, rules: Partial<Rules>): Game {
	try {
		return parseGame(text, rules).game;
	} catch (error) {
		// Asked only of a bad line, since a batch has many good ones.
		refuseGraphFile(text);
		throw error;
	}
}

/** The line starts with its board. A list of edges takes the whole line, since moves could not be told from it. */
function gameOnGraph(line: string, given: Partial<Rules>): Game {
	const [graph] = /^\s*\d/.test(line) ? [line.trim()] : line.trim().split(/\s/, 1);
	const rules = createRules({...given, graph});
	const rest = line.trim().slice(graph.length);
	return rest === '' ? createGame(emptyPosition(rules)) : gameIn(rest, rules);
}
