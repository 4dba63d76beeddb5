// The library: rules, notation and analysis. It loads neither Ink nor React.
export {
	allEdges,
	type Edge,
	type Ends,
	edgeBetween,
	edgeName,
	endsOf,
	type Triangle,
	type Vertex,
} from './game/edges.js';
export {
	type Branch,
	createGame,
	finalPosition,
	type Game,
	type Line,
	type Move,
	mainLine,
	withComment,
	withLine,
} from './game/game.js';
export {InputError} from './game/input-error.js';
export {
	type Colouring,
	emptyPosition,
	legalEdges,
	mover,
	outcomeFor,
	type Position,
	play,
	playAll,
	type Result,
	safeEdges,
	triangleClosedBy,
} from './game/position.js';
export {type Colour, createRules, type Outcome, type RuleName, type Rules} from './game/rules.js';
export type {Level, Seat, Seats} from './game/seats.js';
export {parseEdge} from './notation/edge-text.js';
export {formatGame, type ParsedGame, parseGame} from './notation/game-file.js';
export {formatPosition, parsePosition} from './notation/position-text.js';
export {type Census, type Goal, type Request, Solver, type SolverOptions, takeCensus} from './solver/solver.js';
export {type Analysis, bestEdges, type Estimate, type Proof, positionOutcome, type Verdict} from './solver/verdict.js';
