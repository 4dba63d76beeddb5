import {appendFileSync, readFileSync, statSync} from 'node:fs';
import {InputError} from '../../game/input-error.js';
import type {Position} from '../../game/position.js';
import {printable} from '../../game/quoting.js';
import type {Rules} from '../../game/rules.js';
import {Findings} from '../../solver/proof-solver.js';
import type {Finding} from '../../solver/solver.js';
import {attempt, cannot, isOrdinaryFile, orNothing, requireFolderOf} from '../../storage/files.js';
import {countText} from '../../text/wording.js';
import {note} from '../streams/output.js';
import {type OutputKind, openingOf, requireOwn} from '../streams/replacing.js';
import {formatEntry, formatUnsolved, isErrorLine, parseEntry} from './journal-entry.js';

const MOST_MIB = 256;
/**
 * A result is kept only if it took one node for every so many bytes of the file. The bar rises as the file grows, so
 * the file grows only as the square root of the work.
 */
const BYTES_PER_NODE = 10;
/** A write that was cut off leaves the start of an entry, or after a power cut, zeros. */
const TORN = /^(\{("|\{|$)|\0)/;
/** Where an entry starts. `cat` puts a journal's first entry on the same line as the torn end of the one before. */
const ENTRY_START = /(?=\{"vertices":\d)/;

const ENTRY_OPENING = '{"vertices":';

const JOURNAL: OutputKind = {name: 'a journal', format: 'jsonl', isOwn: isJournal};

/** A journal's only entry may be torn. A whole line of JSON passes too, since each is checked when it is read. */
function isJournal(path: string): boolean {
	// Zeros come from a power cut or from UTF-16, whose byte-order mark is no UTF-8.
	const lines = openingOf(path)
		.replace(/[\0\ufffd]/g, '')
		.trim()
		.split('\n');
	const startsAsEntry = (line: string): boolean => ENTRY_OPENING.startsWith(line.slice(0, ENTRY_OPENING.length));
	const isJson = (line: string): boolean => orNothing(() => JSON.parse(line)) !== undefined;
	return startsAsEntry(lines[0]) || lines.some(isJson);
}

/** Reads the journal at a path, unless the file there is something else. */
export async function readJournal(path: string, rules: Rules): Promise<Journal> {
	await requireOwn(path, JOURNAL, 'give another name').catch(error => {
		throw cannot(`use the journal ${path}`, error);
	});
	return new Journal(path, rules);
}

/** The file of `--journal`. Each entry is one write to its end, so several runs on one machine can share it. */
export class Journal {
	readonly findings: Finding[] = [];
	private hasRules = false;
	private lacksLineEnd = false;
	private encoding: 'utf-8' | 'utf-16le' = 'utf-8';
	private bytes: number;

	/** Reads the file, if there is one. */
	constructor(
		private readonly path: string,
		rules: Rules,
	) {
		const text = this.explained(() => this.read());
		this.lacksLineEnd = text !== '' && !text.endsWith('\n');
		this.bytes = text.length;
		const soFar = new Findings(rules, []);
		const add = (entry: unknown): void => {
			for (const finding of parseEntry(entry, rules)) {
				soFar.add(finding);
				this.findings.push(finding);
			}
			this.hasRules ||= !isErrorLine(entry);
		};
		let torn = 0;
		for (const [index, line] of text.split('\n').entries()) {
			// Joined journals may have a byte order mark before any entry, which `trim` removes.
			const pieces = line.split(ENTRY_START).map(piece => piece.trim());
			for (const piece of pieces.filter(Boolean)) {
				const entry = orNothing(() => JSON.parse(piece));
				if (entry === undefined && TORN.test(piece)) torn++;
				else this.explained(() => add(entry), index + 1);
			}
		}
		if (torn > 0) note(`Skipped ${countText(torn, 'torn line')} of ${printable(path)}.`);
	}

	/** Refuses a file that cannot be written now, before any work is done. */
	open(): void {
		this.explained(() => requireFolderOf(this.path));
		this.write('');
	}

	/** Leaves the rules in a journal that has none yet, so that no run under other rules can add to it. */
	noteRules(position: Position): void {
		if (!this.hasRules) this.appendLine(formatUnsolved(position));
	}

	appendIfCostly(finding: Finding): void {
		if (finding.nodes * BYTES_PER_NODE >= this.bytes) this.append(finding);
	}

	append(finding: Finding): void {
		this.appendLine(formatEntry(finding));
	}

	private appendLine(line: string): void {
		this.write(`${this.lacksLineEnd ? '\n' : ''}${line}\n`);
		this.lacksLineEnd = false;
	}

	private write(text: string): void {
		this.explained(() => appendFileSync(this.path, text, this.encoding));
		this.bytes += text.length;
	}

	private read(): string {
		if (!isOrdinaryFile(this.path)) throw new InputError('A journal needs an ordinary file.');
		const found = statSync(this.path, {throwIfNoEntry: false});
		if (!found) return '';
		if (found.size > MOST_MIB * 2 ** 20) {
			throw new InputError(`It is larger than ${MOST_MIB} MiB, so keep only the lines with the most nodes.`);
		}
		const bytes = readFileSync(this.path);
		// Windows PowerShell's `>` writes UTF-16. Only its mark can tell, since a torn line may start with zeros.
		if (bytes[0] === 0xff && bytes[1] === 0xfe) this.encoding = 'utf-16le';
		const text = new TextDecoder(this.encoding).decode(bytes);
		if (text.includes('{\0"\0')) throw new InputError('Some of it is in UTF-16, so save all of it as UTF-8.');
		return text;
	}

	private explained<Value>(act: () => Value, line?: number): Value {
		return attempt(`use the journal ${this.path}${line === undefined ? '' : `, line ${line}`}`, act);
	}
}
