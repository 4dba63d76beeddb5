import {randomBytes} from 'node:crypto';
import {closeSync, fsyncSync, openSync, realpathSync, renameSync, rmSync, statSync, writeSync} from 'node:fs';
import {InputError} from '../../game/input-error.js';
import type {Position} from '../../game/position.js';
import {printable} from '../../notation/text.js';
import {type ProofRequest, type ProofSize, type ProofSolver, requireProvable} from '../../solver/proof-solver.js';
import {causeOf, isExpected} from '../../storage/files.js';
import {countText, numberText} from '../../text/wording.js';
import type {Options} from '../args/options.js';
import {isSameFile, requireFolderOf} from '../streams/deliver.js';
import {note, Progress} from '../streams/output.js';

const sizeText = ({steps, bytes}: ProofSize): string => `${countText(steps, 'step')}, ${numberText(bytes)} bytes`;

/** The file of `--proof`. It is written under another name, so only a whole proof ever replaces what was there. */
export class ProofFile {
	private readonly target: string;
	private readonly partial: string;

	/** Refuses what it can now, before a long search. A journal must be open already. */
	constructor(
		private readonly path: string,
		private readonly position: Position,
		{file, journal}: Options,
	) {
		requireProvable(position);
		this.target = this.explained(() => {
			const found = statSync(path, {throwIfNoEntry: false});
			if (/^-?$/.test(path) || found?.isFile() === false) throw new InputError('A proof needs an ordinary file.');
			if (file !== undefined && isSameFile(file, path)) throw new InputError('It is the game that was read.');
			if (journal !== undefined && isSameFile(journal, path)) throw new InputError('It is the journal.');
			requireFolderOf(path);
			return found ? realpathSync(path) : path;
		});
		// A name of its own, so that it touches no other file and no other run's.
		this.partial = `${this.target}.${randomBytes(4).toString('hex')}.partial`;
		this.withPartial(() => undefined);
	}

	write(solver: ProofSolver, request: ProofRequest): void {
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
				return solver.writeProof(this.position, sink, {...request, onProgress});
			} finally {
				progress.clear();
			}
		});
		const name = printable(this.path);
		note(size ? `Wrote ${name}: ${sizeText(size)}.` : `The time ran out, so ${name} was not written.`);
	}

	/** The partial file takes the place of the target if `fill` gives a size, and is otherwise removed. */
	private withPartial(fill: (descriptor: number) => ProofSize | undefined): ProofSize | undefined {
		return this.explained(() => {
			const descriptor = openSync(this.partial, 'wx');
			let isWhole = false;
			try {
				const size = fill(descriptor);
				if (size) fsyncSync(descriptor);
				isWhole = size !== undefined;
				return size;
			} finally {
				closeSync(descriptor);
				if (isWhole) renameSync(this.partial, this.target);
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
