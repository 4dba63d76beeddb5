import {hasEdge} from '../../../game/graph.js';
import type {Position} from '../../../game/position.js';
import {COLOURS, type Outcome} from '../../../game/rules.js';
import type {SearchContext} from '../../search/context.js';
import type {ProofSearch} from '../proof-search.js';
import {ProofOutput, type ProofSink} from './proof-output.js';
import {StepIndex} from './step-index.js';
import {StrategyWriter} from './strategy-writer.js';
import {type Tools, toolsFor} from './tools.js';

/** Writes a file in the format of docs/proofs.md: the winner's strategy, or for a draw one for each player. */
export class ProofWriter {
	readonly steps: StepIndex;
	readonly output: ProofOutput;
	readonly tools: Tools;

	constructor(
		readonly context: SearchContext,
		readonly prover: ProofSearch,
		sink: ProofSink,
	) {
		this.tools = toolsFor(context.board);
		this.steps = new StepIndex(this.tools.states.key.length, context.board.vertices);
		this.output = new ProofOutput(sink);
	}

	/** The outcome is that of the player to move. */
	write(position: Position, outcome: Outcome): void {
		const {output} = this;
		const firstLine = firstLineOf(position, outcome);
		for (const code of new TextEncoder().encode(firstLine)) output.byte(code);
		output.word(0);
		output.emit(0);

		const {turn} = this.context.board.load(position);
		const isDrawEnough = outcome === 'draw';
		if (outcome !== 'loss') new StrategyWriter(this, {player: turn, isDrawEnough}).writeAnswer();
		if (outcome !== 'win') new StrategyWriter(this, {player: turn ^ 1, isDrawEnough}).writeReason();
		output.emit(0);
		output.finish(firstLine.length, this.steps.count);
	}
}

function firstLineOf({rules, colouring, ply}: Position, outcome: Outcome): string {
	const board = rules.graph ?? `K${rules.vertices}`;
	const colours = rules.oneColour ? 'one-colour' : 'two-colours';
	const letters = colouring.map((colour, edge) => (hasEdge(rules, edge) ? (colour?.[0].toUpperCase() ?? '.') : 'x'));
	const result = outcome === 'draw' ? 'draw' : COLOURS[(outcome === 'win' ? ply : ply + 1) % 2];
	return `sim-proof 2 ${board} ${rules.shape} ${rules.rule} ${colours} ${letters.join('')} ${result}\n`;
}
