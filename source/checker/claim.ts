import {type Bytes, Flaw} from './bytes.js';
import {type Graph, pairsOf} from './copies.js';

const TRIANGLE = 'Bw';
const FEWEST_VERTICES = 3;
const MOST_VERTICES = 18;
const MOST_SHAPE_VERTICES = 7;
/** Format 1 knows no draws, and a smaller board can be filled with no triangle. */
const FEWEST_VERTICES_IN_FORMAT_1 = 6;
const LONGEST_FIRST_LINE = 256;

/** Such as `K6 Bw avoid two-colours ............... blue`: board, shape, rule, colours, position and result. */
const FORMAT_2 =
	/^sim-proof 2 (K[1-9]\d?|[?-~]+) ([?-~]+) (avoid|make) (one-colour|two-colours) ([RBx.]+) (red|blue|draw)\n$/;
/** Such as `............... blue`: the position and the winner, in plain Sim. */
const FORMAT_1 = /^sim-proof 1 ([RB.]+) (red|blue)\n$/;

/** What a proof establishes. The outcome is that of the player to move. */
export type Claim = {
	readonly vertices: number;
	/** The board in graph6. Without it, the board is complete. */
	readonly graph?: string;
	readonly players: 2;
	readonly rule: 'avoid' | 'make';
	/** The shape in graph6. Without it, the shape is the triangle. */
	readonly shape?: string;
	readonly oneColour?: true;
	readonly position: string;
	readonly toMove: 'red' | 'blue';
	readonly outcome: 'win' | 'draw' | 'loss';
};

export type FirstLine = {readonly format: 1 | 2; readonly claim: Claim; readonly board: Graph; readonly shape: Graph};

export function readFirstLine(bytes: Bytes): FirstLine {
	let line = '';
	while (!line.endsWith('\n') && line.length < LONGEST_FIRST_LINE && !bytes.isAtEnd) {
		line += String.fromCharCode(bytes.byte());
	}
	const [, format] = /^sim-proof (\d+) /.exec(line) ?? [];
	if (!format) throw new Flaw('this is not a proof file, which starts with "sim-proof"');
	if (format === '1') return {format: 1, ...claimIn(asFormat2(line))};
	if (format === '2') return {format: 2, ...claimIn(line)};
	throw new Flaw(`the file has format ${format}, and this checker reads formats 1 and 2`);
}

function asFormat2(line: string): string {
	const [, position, winner] = FORMAT_1.exec(line) ?? [];
	if (!position) throw new Flaw('the first line does not give a position and its winner');
	const vertices = (1 + Math.sqrt(1 + 8 * position.length)) / 2;
	if (!Number.isInteger(vertices) || vertices < FEWEST_VERTICES_IN_FORMAT_1) {
		throw new Flaw(`${position.length} edges fit no board from K${FEWEST_VERTICES_IN_FORMAT_1} up`);
	}
	return `sim-proof 2 K${vertices} ${TRIANGLE} avoid two-colours ${position} ${winner}\n`;
}

function claimIn(line: string): Omit<FirstLine, 'format'> {
	const [, boardName, shapeName, rule, colours, position, result] = FORMAT_2.exec(line) ?? [];
	if (!position) throw new Flaw('the first line does not give a game, a position and its result');
	const isNamedComplete = /^K\d+$/.test(boardName);
	const board = isNamedComplete ? completeGraph(Number(boardName.slice(1))) : parseGraph6(boardName);
	if (board.vertices < FEWEST_VERTICES || board.vertices > MOST_VERTICES) {
		throw new Flaw(`a board has ${FEWEST_VERTICES} to ${MOST_VERTICES} vertices, not ${board.vertices}`);
	}
	const toMove = moverIn(position, board);
	const claim: Claim = {
		vertices: board.vertices,
		...(!isNamedComplete && {graph: boardName}),
		players: 2,
		rule: rule === 'make' ? 'make' : 'avoid',
		...(shapeName !== TRIANGLE && {shape: shapeName}),
		...(colours === 'one-colour' && {oneColour: true}),
		position,
		toMove,
		outcome: result === 'draw' ? 'draw' : result === toMove ? 'win' : 'loss',
	};
	return {claim, board, shape: parseShape(shapeName)};
}

function moverIn(position: string, {has}: Graph): Claim['toMove'] {
	const fits = position.length === has.length && has.every((isThere, edge) => isThere === (position[edge] !== 'x'));
	if (!fits) throw new Flaw('the position does not fit the board');
	if (!position.includes('.')) throw new Flaw('the game is over, as the board is full');
	const redsLead = position.split('R').length - position.split('B').length;
	if (redsLead !== 0 && redsLead !== 1) throw new Flaw('the position cannot arise by taking turns, Red first');
	return redsLead === 0 ? 'red' : 'blue';
}

function parseShape(text: string): Graph {
	const shape = parseGraph6(text);
	const edges = pairsOf(shape.vertices).filter((_, edge) => shape.has[edge]);
	const isAllJoined = new Set(edges.flat()).size === shape.vertices;
	if (shape.vertices <= MOST_SHAPE_VERTICES && edges.length >= 2 && isAllJoined) return shape;
	throw new Flaw(`a shape has two edges or more, ${MOST_SHAPE_VERTICES} vertices at most, and an edge at each vertex`);
}

function completeGraph(vertices: number): Graph {
	return {vertices, has: pairsOf(vertices).map(() => true)};
}

/** Each character's code, less 63, is six bits: the vertices, and then a bit for each of 0-1, 0-2, 1-2, 0-3, … */
function parseGraph6(text: string): Graph {
	const [vertices, ...values] = [...text].map(character => character.charCodeAt(0) - 63);
	const bits = values.map(value => value.toString(2).padStart(6, '0')).join('');
	const pairs = pairsOf(vertices);
	const isWhole = values.length === Math.ceil(pairs.length / 6) && !bits.includes('1', pairs.length);
	if (!isWhole) throw new Flaw(`${text} is not a graph in graph6`);
	return {vertices, has: pairs.map(([u, v]) => bits[(v * (v - 1)) / 2 + u] === '1')};
}
