import meow from 'meow';
import {InputError} from '../../game/input-error.js';
import {requireOwnTriangles} from '../../game/kinds.js';
import {quoted} from '../../game/quoting.js';
import {checkedPart, createRules, RULE_FIELDS, type Rules, rulesIn} from '../../game/rules.js';
import {FLAGS, type Flag, type FlagName, type FlagValues, flagText} from './flags.js';
import {COMMANDS, type CommandName, helpText, invocationOf} from './usage.js';

/** A command line, checked. */
export type Options = Omit<FlagValues, keyof Rules> & {
	readonly command: CommandName;
	readonly file?: string;
	/** Every word after the command that is not a flag. */
	readonly operands?: readonly string[];
	/** A `graph` is checked and comes with its `vertices`, unless it is the `-` that `runBatch` reads. A `shape` is in graph6. */
	readonly rules: Partial<Rules>;
	/** `--graph` as it was typed, by which text reports call the board. */
	readonly givenGraph?: string;
};

/** Gives the options, or the text to print where the command line asks for the help or the version. */
export function readCommandLine(argv: string[], version: string): Options | string {
	const {input, flags} = parse(argv);
	if ('version' in flags) return `${version}\n`;
	if (input[0] === 'help') return helpText(commandOf(input[1]));
	const command = commandOf(input[0]);
	if ('help' in flags) return helpText(command);

	// meow gives an empty list for a flag that may be repeated, even if it was left out.
	const typed = Object.entries(flags).filter(([name, value]) => !Array.isArray(value) || timesTyped(name, argv) > 0);
	const given: FlagValues = Object.fromEntries(
		typed.map(([name, value]) => [name, readFlag(command, name, value, argv)]),
	);
	const rest = Object.fromEntries(Object.entries(given).filter(([name]) => !RULE_FIELDS.some(field => field === name)));
	const {operands, ownTrianglesOnly} = COMMANDS[command];
	if (operands) {
		if (input.length - 1 === operands.length) return {...rest, command, operands: input.slice(1), rules: {}};
		throw new InputError(`${invocationOf(command)} needs ${operands.join(' and ')}, and nothing else.`);
	}
	checkSources(command, input.slice(1), given);
	const rules = rulesGiven(given);
	if (ownTrianglesOnly) requireOwnTriangles(rules, ownTrianglesOnly);
	const givenGraph = given.graph?.trim().replace(/\s+/g, ' ');
	return {...rest, command, file: input[1], operands: input.slice(1), rules, givenGraph};
}

function rulesGiven(flags: FlagValues): Partial<Rules> {
	const {vertices, graph, ...others} = rulesIn(flags);
	if (graph === '-') {
		if (flags.batch) return rulesIn({...checkedPart(others), vertices, graph});
		throw new InputError('--graph - reads a graph a line, so it needs --batch, with sim analyze or sim solve.');
	}
	const size = graph === undefined ? vertices : createRules({graph}).vertices;
	if ((vertices ?? size) !== size) {
		throw new InputError(`--graph has ${size} vertices, but --vertices says ${vertices}: leave --vertices out.`);
	}
	return checkedPart(rulesIn(flags));
}

function parse(argv: string[]): {input: string[]; flags: Record<string, unknown>} {
	const flags = Object.entries<Flag>(FLAGS).map(([name, {read, isMultiple}]) => [
		name,
		{type: read ? 'string' : 'boolean', isMultiple, ...(name === 'help' && {shortFlag: 'h'})},
	]);
	try {
		return meow({
			argv: withDashesJoined(argv),
			importMeta: import.meta,
			pkg: {name: 'sim'},
			flags: Object.fromEntries(flags),
			autoHelp: false,
			autoVersion: false,
			booleanDefault: undefined,
		});
	} catch (error) {
		// meow throws for a flag that is given twice.
		throw new InputError((error as Error).message);
	}
}

/** meow would take a lone `-` for a file, so one that is a flag's value is joined to the flag: `--output=-`. */
function withDashesJoined(argv: readonly string[]): string[] {
	const takingValues = Object.entries<Flag>(FLAGS).flatMap(([name, {read}]) => (read ? [flagText(name)] : []));
	const isValue = (index: number): boolean => argv[index] === '-' && takingValues.includes(argv[index - 1]);
	return argv.flatMap((word, index) => (isValue(index) ? [] : [isValue(index + 1) ? `${word}=-` : word]));
}

function commandOf(word: string | undefined): CommandName {
	if (word === undefined) return 'menu';
	const name = word === 'analyse' ? 'analyze' : word;
	if (name !== 'menu' && Object.hasOwn(COMMANDS, name)) return name as CommandName;
	throw new InputError(`There is no command ${quoted(word)}: choose ${Object.keys(COMMANDS).slice(1).join(', ')}.`);
}

function readFlag(command: CommandName, name: string, given: unknown, argv: readonly string[]): unknown {
	const typed = flagText(name);
	const advice = `see ${invocationOf(command)} --help`;
	if (!Object.hasOwn(FLAGS, name)) throw new InputError(`There is no flag ${quoted(typed)}: see sim --help.`);
	const {flags, ownTrianglesOnly} = COMMANDS[command];
	// A command that is only for triangles reads these two, so that it can say why it refuses them.
	const isExplained = ownTrianglesOnly !== undefined && (name === 'shape' || name === 'oneColour');
	if (!flags.includes(name as FlagName) && !isExplained) {
		throw new InputError(`${typed} does not go with ${invocationOf(command)}: ${advice}.`);
	}
	const flag: Flag = FLAGS[name as FlagName];
	if (!flag.read) {
		// meow reads `--json=yes` as off, so only the words themselves can tell.
		const hasEquals = argv.some(word => word.startsWith(`${typed}=`) || word.startsWith(`--${name}=`));
		if (hasEquals || typeof given !== 'boolean') throw new InputError(`${typed} takes no value.`);
		return given;
	}
	const {read, wanted} = flag;
	const readValue = (text: unknown): unknown => {
		// An empty value is most often a script's unset variable, and a default would answer another question.
		if (typeof text !== 'string' || text.trim() === '') throw new InputError(`${typed} needs a value: ${advice}.`);
		const value = read(text);
		if (value === undefined) throw new InputError(`${typed} takes ${wanted}, not ${quoted(text)}.`);
		return value;
	};
	if (!Array.isArray(given)) return readValue(given);
	// meow leaves empty values out of a list.
	return Array.from({length: timesTyped(name, argv)}, (_, index) => readValue(given[index]));
}

function timesTyped(name: string, argv: readonly string[]): number {
	return argv.filter(word => word.split('=', 1)[0] === flagText(name)).length;
}

/** A game comes from one place at most. */
function checkSources(
	command: CommandName,
	files: readonly string[],
	{moves, position, batch, game}: FlagValues,
): void {
	const looksLikeMove = (word: string | undefined): boolean => /^(\d+-\d+|\d\d|#\d+),?$/.test(word ?? '');
	const {file} = COMMANDS[command];
	const most = file === '[FILE...]' ? files.length : 1;
	const extra = files[file && !(moves !== undefined && looksLikeMove(files[0])) ? most : 0];
	if (extra !== undefined) {
		const advice = looksLikeMove(extra) ? ': give moves in quotes, as in --moves "1-2 3-4"' : '';
		throw new InputError(`${invocationOf(command)} does not expect ${quoted(extra)}${advice}.`);
	}
	if (files.includes('')) throw new InputError(`${invocationOf(command)} was given an empty name.`);
	if (files.indexOf('-') !== files.lastIndexOf('-')) throw new InputError('Standard input can be read only once.');
	const sources = Object.keys(
		definedOnly({FILE: files[0], '--moves': moves, '--position': position, '--batch': batch || undefined}),
	);
	if (sources.length > 1) throw new InputError(`Give the game in one way only, not ${sources.join(' and ')}.`);
	if (game !== undefined && files.length === 0)
		throw new InputError('--game picks one game of a FILE, so it needs one.');
	if (sources.length === 0 && file && !file.startsWith('[')) throw new InputError(`sim ${command} needs a ${file}.`);
}

/** Drops the fields that are `undefined`, which would replace defaults when spread over them. */
export function definedOnly<Fields extends object>(fields: Fields): Fields {
	return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields;
}
