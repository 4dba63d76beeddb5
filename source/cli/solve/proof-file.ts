import {writeSync} from 'node:fs';
import {InputError} from '../../game/input-error.js';
import type {Position} from '../../game/position.js';
import {printable} from '../../game/quoting.js';
import {type ProofRequest, type ProofSize, type ProofSolver, requireProvable} from '../../solver/proof-solver.js';
import {attempt, isOrdinaryFile} from '../../storage/files.js';
import {writeWhole} from '../../storage/write-text.js';
import {countText, numberText} from '../../text/wording.js';
import type {Options} from '../args/options.js';
import {note, StatusLine} from '../streams/output.js';
import {type OutputKind, openingOf, requireReplaceable} from '../streams/replacing.js';

const sizeText = ({steps, bytes}: ProofSize): string => `${countText(steps, 'step')}, ${numberText(bytes)} bytes`;

const PROOF: OutputKind = {name: 'a proof', format: 'proof', isOwn: path => openingOf(path).startsWith('sim-proof ')};

/** The file of `--proof`. */
export class ProofFile {
	constructor(
		private readonly path: string,
		private readonly position: Position,
		private readonly options: Options,
	) {}

	/** Refuses what it can now, before a long search. A journal must be open already. */
	async check(): Promise<void> {
		requireProvable(this.position);
		await this.replace(() => false);
	}

	async write(solver: ProofSolver, request: ProofRequest): Promise<void> {
		const progress = new StatusLine();
		const onProgress = (size: ProofSize): void => progress.update(`Writing the proof: ${sizeText(size)}`);
		let size: ProofSize | undefined;
		const fill = (file: number): boolean => {
			const sink = (bytes: Uint8Array, offset: number): void => {
				// A disk that is nearly full takes a part, and fails only when it is given the rest.
				for (let done = 0; done < bytes.length; )
					done += writeSync(file, bytes, done, bytes.length - done, offset + done);
			};
			size = solver.writeProof(this.position, sink, {...request, onProgress});
			return size !== undefined;
		};
		try {
			await this.replace(fill);
		} finally {
			progress.clear();
		}
		const name = printable(this.path);
		note(size ? `Wrote ${name}: ${sizeText(size)}.` : `The time ran out, so ${name} was not written.`);
	}

	private async replace(fill: (file: number) => boolean): Promise<void> {
		await requireReplaceable(this.path, PROOF, this.options);
		attempt(`write ${this.path}`, () => {
			if (!isOrdinaryFile(this.path)) throw new InputError('A proof needs an ordinary file.');
			writeWhole(this.path, fill);
		});
	}
}
