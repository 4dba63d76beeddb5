// Logistic regression by Newton's method, with weights that are interpolated between stages of the game.
import {STAGES, stageOf, TERMS} from '../../source/solver/estimate/learned.js';

/** `target` is the mover's chance of winning. */
export type Sample = {live: number; terms: Float32Array; target: number};

const SIZE = STAGES.length * TERMS;
const STEPS = 7;
/** Keeps the weights small where the curves are nearly alike. */
const RIDGE = 0.3;

export function logistic(logOdds: number): number {
	return 1 / (1 + Math.exp(-logOdds));
}

export function fitStages(samples: readonly Sample[]): number[] {
	const weights = new Float64Array(SIZE);
	const inputs = new Float64Array(2 * TERMS);
	for (let step = 0; step < STEPS; step++) {
		const gradient = weights.map(weight => RIDGE * weight);
		const curvature = Array.from({length: SIZE}, (_, row) => new Float64Array(SIZE).fill(RIDGE, row, row + 1));
		for (const {live, terms, target} of samples) {
			const [stage, along] = stageOf(live);
			const first = stage * TERMS;
			let logOdds = 0;
			for (let index = 0; index < 2 * TERMS; index++) {
				inputs[index] = index < TERMS ? terms[index] * (1 - along) : terms[index - TERMS] * along;
				logOdds += inputs[index] * weights[first + index];
			}
			const chance = logistic(logOdds);
			for (let row = 0; row < 2 * TERMS; row++) {
				gradient[first + row] += (chance - target) * inputs[row];
				const scale = chance * (1 - chance) * inputs[row];
				const cells = curvature[first + row];
				for (let column = 0; column <= row; column++) cells[first + column] += scale * inputs[column];
			}
		}
		for (const [index, change] of solveSymmetric(curvature, gradient).entries()) weights[index] -= change;
	}
	return Array.from(weights, weight => Number(weight.toFixed(4)));
}

/** Solves a positive definite system, given by its lower half, by Cholesky's method. It works in place. */
function solveSymmetric(matrix: Float64Array[], vector: Float64Array): Float64Array {
	for (const [row, cells] of matrix.entries()) {
		for (let column = 0; column <= row; column++) {
			for (let inner = 0; inner < column; inner++) cells[column] -= cells[inner] * matrix[column][inner];
			cells[column] = column === row ? Math.sqrt(cells[column]) : cells[column] / matrix[column][column];
			if (column < row) vector[row] -= cells[column] * vector[column];
		}
		vector[row] /= cells[row];
	}
	for (let row = SIZE - 1; row >= 0; row--) {
		for (let below = row + 1; below < SIZE; below++) vector[row] -= matrix[below][row] * vector[below];
		vector[row] /= matrix[row][row];
	}
	return vector;
}
