// The library. It loads neither Ink nor React. Every function comes from library/, which checks what it is given.
export type {Claim, Verification} from './checker/verify.js';
export type {ReviewedMove} from './coach/game-review.js';
export type {Habit} from './coach/habits.js';
export type {Edge, Ends, Triangle, Vertex} from './game/edges.js';
export type {Branch, Line, Move} from './game/game.js';
export type {Grade} from './game/grades.js';
export {InputError} from './game/input-error.js';
export type {Colouring} from './game/position.js';
export type {Colour, Outcome, RuleName} from './game/rules.js';
export type {Level, Seat, Seats} from './game/seats.js';
export {bestEdges, positionOutcome, type Request, Solver, type SolverOptions, takeCensus} from './library/analysis.js';
export {Computer, GRADES, habitEdges, LEVELS, type Limits, makePuzzle, reviewGame} from './library/coach.js';
export {createGame, finalPosition, mainLine, withComment, withLine} from './library/games.js';
export {canonicalForm, formatGame, formatPosition, parseEdge, parseGame, parsePosition} from './library/notation.js';
export {verifyProof} from './library/proofs.js';
export type {Game, ParsedGame, Position, Result, Review, Rules, SolvedPuzzle} from './library/published.js';
export {
	allEdges,
	createRules,
	edgeBetween,
	edgeName,
	emptyPosition,
	endsOf,
	legalEdges,
	mover,
	outcomeFor,
	play,
	playAll,
	safeEdges,
	shapeClosedBy,
	triangleClosedBy,
} from './library/rules.js';
export type {CanonicalForm} from './notation/canonical-form.js';
export type {Census, Goal} from './solver/solver.js';
export type {Analysis, Estimate, Proof, Verdict} from './solver/verdict.js';
