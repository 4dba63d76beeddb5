import {RULE_FIELDS} from '../../game/rules.js';
import {FLAGS, type Flag, type FlagName, flagText} from './flags.js';

export type CommandName =
	| 'menu'
	| 'play'
	| 'host'
	| 'join'
	| 'replay'
	| 'setup'
	| 'analyze'
	| 'solve'
	| 'verify'
	| 'review'
	| 'census'
	| 'export'
	| 'worksheet'
	| 'puzzle'
	| 'learn';

const GAME = [...RULE_FIELDS, 'moves', 'position', 'game', 'column', 'encoding'] as const;
const SCREEN = ['ascii', 'style', 'theme', 'mouse'] as const;
const SEARCH = ['time', 'memory', 'threads'] as const;
const PLAYING = ['level', 'seed', ...SEARCH, 'verdicts', ...SCREEN] as const;

type CommandInfo = {
	readonly file?: 'FILE' | '[FILE]' | '[FILE...]' | 'PROOF' | '[PART]';
	/** The words that it needs, where they are not a file. */
	readonly operands?: readonly string[];
	readonly help: string;
	readonly flags: readonly FlagName[];
	readonly examples: readonly string[];
	/** Set if it takes no other shape, nor one colour: the words that start its refusal, such as `Puzzles are`. */
	readonly ownTrianglesOnly?: string;
};

export const COMMANDS: Readonly<Record<CommandName, CommandInfo>> = {
	menu: {help: 'the menu', flags: [...RULE_FIELDS, 'as', ...PLAYING], examples: []},
	play: {
		file: '[FILE]',
		help: 'straight into a game',
		flags: [...GAME, 'as', 'deal', 'grade', 'plain', ...PLAYING],
		examples: ['play --as blue --level hard', 'play --players 3 --vertices 9', 'play --shape square'],
	},
	host: {
		file: '[FILE]',
		help: 'waits for a friend, and shows what they type',
		flags: [...GAME, 'as', 'deal', 'grade', 'port', 'listen', 'new', 'plain', ...PLAYING],
		examples: ['host --listen 0.0.0.0'],
	},
	join: {
		operands: ['HOST:PORT', 'CODE'],
		help: "joins a friend's game",
		flags: ['plain', 'memory', 'threads', 'verdicts', ...SCREEN],
		examples: ['join 192.168.1.20:6336 K7QM-2XRD'],
	},
	replay: {
		file: 'FILE',
		help: 'a saved game on the analysis board',
		flags: [...GAME, ...PLAYING],
		examples: ['replay game.sim'],
	},
	setup: {
		file: '[FILE]',
		help: 'the position editor',
		flags: [...GAME, ...PLAYING],
		examples: ['setup --vertices 7'],
	},
	analyze: {
		file: '[FILE]',
		help: 'a verdict for every empty edge',
		flags: [...GAME, ...SEARCH, 'json', 'batch', 'level', 'seed'],
		examples: ['analyze --moves "1-2 3-4 1-3" --json'],
	},
	solve: {
		file: '[FILE]',
		help: 'proves the outcome, however long that takes',
		flags: [...GAME, ...SEARCH, 'journal', 'split', 'json', 'batch', 'proof', 'force'],
		examples: ['solve --vertices 8 --proof k8.proof', 'solve --graph graham', 'solve --shape K4 --one-colour'],
	},
	verify: {file: 'PROOF', help: 'checks a proof file', flags: ['json'], examples: ['verify k8.proof']},
	review: {
		file: '[FILE...]',
		help: 'judges each move of a game, or sums up many games',
		flags: [...GAME, ...SEARCH, 'json', 'output', 'force'],
		examples: ['review game.sim', 'review class.xlsx --output marks.csv'],
	},
	census: {
		help: 'counts positions up to relabelling',
		flags: ['vertices', 'graph', 'players', 'rule', 'json'],
		examples: ['census --vertices 7'],
		ownTrianglesOnly: 'The census is',
	},
	export: {
		file: '[FILE]',
		help: 'the position as a picture or a graph',
		flags: [...GAME, 'format', 'title', 'output', 'force', 'verdicts', ...SEARCH],
		examples: ['export --moves "1-2 3-4" --format svg --verdicts > board.svg'],
	},
	worksheet: {
		help: 'rules, boards and puzzles to print, or a blank class sheet',
		flags: ['puzzles', 'boards', 'grade', 'seed', 'title', 'output', 'force'],
		examples: ['worksheet --puzzles 12 --output sheet.html', 'worksheet --output class.csv'],
		ownTrianglesOnly: 'Worksheets are',
	},
	puzzle: {
		help: 'find the winning edge',
		flags: ['seed', 'daily', 'mistakes', 'grade', 'vertices', ...SCREEN],
		examples: ['puzzle --daily', 'puzzle --grade hard --vertices 7'],
		ownTrianglesOnly: 'Puzzles are',
	},
	learn: {
		file: '[PART]',
		help: "a lesson on Ramsey's theorem and how to win",
		flags: ['seed', ...SCREEN],
		examples: ['learn 3 --theme light'],
		ownTrianglesOnly: 'The lesson is',
	},
};

export function invocationOf(command: CommandName): string {
	return command === 'menu' ? 'sim' : `sim ${command}`;
}

/** The help for one command, or for all of them. */
export function helpText(command: CommandName): string {
	const names = command === 'menu' ? (Object.keys(COMMANDS) as CommandName[]) : [command];
	const flags = command === 'menu' ? (Object.keys(FLAGS) as FlagName[]) : COMMANDS[command].flags;
	const row = (left: string, right: string): string => `  ${left.trim().padEnd(24)} ${right}`;
	const flagRow = (name: string, flag: Flag): string =>
		row(`${flagText(name)} ${flag.read ? flag.shown : ''}`, flag.help);
	return [
		'Sim: take turns to colour edges. A triangle in your own colour loses.',
		'',
		'Usage',
		...names.map(name =>
			row(
				`${invocationOf(name)} ${COMMANDS[name].file ?? COMMANDS[name].operands?.join(' ') ?? ''}`,
				COMMANDS[name].help,
			),
		),
		...(names.some(name => COMMANDS[name].file?.includes('FILE'))
			? ['', '  FILE is a saved game, a list of moves or a sheet (.csv, .xlsx); - is standard input.']
			: []),
		'',
		'Flags',
		...flags.map(name => flagRow(name, FLAGS[name])),
		'',
		'Examples',
		...names.flatMap(name => COMMANDS[name].examples.map(example => `  sim ${example}`)),
		'',
	].join('\n');
}
