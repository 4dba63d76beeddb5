import {closeSync, openSync, realpathSync, renameSync, rmSync, statSync, writeSync} from 'node:fs';
import {countText, numberText} from '../coach/wording.js';
import {InputError} from '../game/input-error.js';
import type {Position} from '../game/position.js';
import {printable} from '../notation/text.js';
import {type ProofSize, type ProofSolver, requireProvable} from '../solver/proof-solver.js';
import {causeOf, isExpected} from '../storage/files.js';
import {isSameFile} from './deliver.js';
import type {Options} from './options.js';
import {note, Progress} from './output.js';

const sizeText = ({steps, bytes}: ProofSize): string => `${countText(steps, 'step')}, ${numberText(bytes)} bytes`;

/** The file of `--proof`. It is written under another name, so only a whole proof ever replaces what was there. */
export class ProofFile {
	private readonly target: string;
	private readonly partial: string;

	/** Refuses what it can now, before a long search. */
	constructor(
		private readonly path: string,
		private readonly position: Position,
		{file}: Options,
	) {
		requireProvable(position);
		this.target = this.explained(() => {
			const found = statSync(path, {throwIfNoEntry: false});
			if (/^-?$/.test(path) || found?.isFile() === false) throw new InputError('A proof needs an ordinary file.');
			if (file !== undefined && isSameFile(file, path)) throw new InputError('It is the game that was read.');
			return found ? realpathSync(path) : path;
		});
		this.partial = `${this.target}.partial`;
		this.withPartial(() => undefined);
	}

	/** Says whether there was time for the whole proof. */
	write(solver: ProofSolver, seconds?: number): boolean {
		const progress = new Progress();
		const onProgress = (size: ProofSize): void => progress.update(`Writing the proof: ${sizeText(size)}`);
		const size = this.withPartial(descriptor => {
			const sink = (bytes: Uint8Array, offset: number): void => {
				// A disk that is nearly full takes a part, and fails only when it is given the rest.
				for (let done = 0; done < bytes.length; ) {
					done += writeSync(descriptor, bytes, done, bytes.length - done, offset + done);
				}
			};
			try {
				return solver.writeProof(this.position, sink, {seconds, onProgress});
			} finally {
				progress.clear();
			}
		});
		const name = printable(this.path);
		note(size ? `Wrote ${name}: ${sizeText(size)}.` : `The time ran out, so ${name} was not written.`);
		return size !== undefined;
	}

	/** The partial file takes the place of the target if `fill` gives a size, and is otherwise removed. */
	private withPartial(fill: (descriptor: number) => ProofSize | undefined): ProofSize | undefined {
		return this.explained(() => {
			const descriptor = openSync(this.partial, 'w');
			let size: ProofSize | undefined;
			try {
				size = fill(descriptor);
				return size;
			} finally {
				closeSync(descriptor);
				if (size) renameSync(this.partial, this.target);
				else rmSync(this.partial);
			}
		});
	}

	private explained<Result>(act: () => Result): Result {
		try {
			return act();
		} catch (error) {
			throw isExpected(error) ? new InputError(`Cannot write ${printable(this.path)}: ${causeOf(error)}.`) : error;
		}
	}
}
