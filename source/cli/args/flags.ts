import {GRADES} from '../../game/grades.js';
import {MAX_VERTICES, MIN_VERTICES, RULE_NAMES} from '../../game/rules.js';
import {LEVELS, SIDES} from '../../game/seats.js';
import {ROLES, readGivenColumn} from '../../notation/column-roles.js';
import {CHOICES} from '../../storage/settings.js';

const MOST_MEMORY = 4096;
const MOST_ON_A_WORKSHEET = 60;
const MOST_GAMES_IN_A_FILE = 1e6;
const MOST_THREADS = 256;
const MOST_PARTS = 1e6;
const MOST_SECONDS = 1e6;

/** A kind of value: what to call it in a refusal, and how to read it. `read` gives `undefined` for anything else. */
type Reader<Value> = {readonly wanted: string; readonly read: (text: string) => Value | undefined};

/** A switch, or a flag with a value, which the help calls `shown`. */
export type Flag = {readonly help: string; readonly isMultiple?: true} & (
	| {readonly read?: never}
	| ({readonly shown: string} & Reader<unknown>)
);

const anyText: Reader<string> = {wanted: 'text', read: text => text};

/** `spell` gives the spelling by which a choice is compared. */
function oneOf<const Choice extends string | number>(
	choices: readonly Choice[],
	spell = (word: string): string => word,
): Reader<Choice> {
	return {
		wanted: `one of ${choices.join(' | ')}`,
		read: text => choices.find(choice => spell(String(choice)) === spell(text.trim().toLowerCase())),
	};
}

function whole(least: number, most: number): Reader<number> {
	return {
		wanted: `a whole number from ${least} to ${most}`,
		read: text =>
			/^\s*\d+\s*$/.test(text) && Number(text) >= least && Number(text) <= most ? Number(text) : undefined,
	};
}

const seconds: Reader<number> = {
	wanted: `a number of seconds above 0 and up to ${MOST_SECONDS}`,
	read: text => (Number(text) > 0 && Number(text) <= MOST_SECONDS ? Number(text) : undefined),
};
const address: Reader<string> = {
	wanted: 'an address such as 127.0.0.1 or 0.0.0.0',
	// IPv6 may come in the brackets that it has before a port.
	read: text => /^[\w.:%-]+$/.exec(text.replace(/^\[(.*:.*)\]$/, '$1'))?.[0],
};
const side = oneOf(SIDES, colours =>
	colours
		.split(/[\s,]+/)
		.sort()
		.join(),
);
const level = oneOf(LEVELS, name => (name === 'strongest' ? 'perfect' : name));

/** Every flag, once. The parser, the checks, the type of the options and the help all come from here. */
export const FLAGS = {
	vertices: {shown: 'N', help: 'the board, 3 to 18 (6, or 17 for three players)', ...whole(MIN_VERTICES, MAX_VERTICES)},
	graph: {shown: 'GRAPH', help: 'any board: graph6, K3,3, "1-2 2-3"; - with --batch', ...anyText},
	players: {shown: '2|3', help: 'two players, or three', ...oneOf([2, 3])},
	rule: {shown: 'avoid|make', help: 'whether completing the shape loses or wins', ...oneOf(RULE_NAMES)},
	shape: {shown: 'GRAPH', help: 'in place of a triangle: square, K4, P4, "1-2 2-3"', ...anyText},
	oneColour: {help: 'both players draw in one colour'},
	moves: {shown: '"1-2 3-4"', help: 'the moves so far', ...anyText},
	position: {shown: 'R..B...', help: 'R, B, G, a dot or x (missing) for each edge', ...anyText},
	game: {shown: 'N', help: 'picks one game of a FILE, from 1', ...whole(1, MOST_GAMES_IN_A_FILE)},
	column: {
		shown: 'ROLE=HEADING',
		help: "says what a table's column holds; may be repeated",
		isMultiple: true,
		wanted: `ROLE=HEADING, where ROLE is one of ${ROLES.join(' | ')}`,
		read: readGivenColumn,
	},
	encoding: {shown: 'LABEL', help: 'of a text FILE, such as windows-1252 (utf-8)', ...anyText},
	as: {shown: 'SEATS', help: 'your seats: red, blue, green, red,green, all or none', ...side},
	level: {shown: 'LEVEL', help: 'easy, medium, hard or perfect', ...level},
	seed: {
		shown: 'N',
		help: 'makes the computer, a deal, a puzzle or a worksheet repeat itself',
		...whole(0, 2 ** 32 - 1),
	},
	deal: {help: 'starts a few moves in, where you can win'},
	daily: {help: "today's puzzle, the same for everyone"},
	mistakes: {help: 'puzzles from your own games'},
	grade: {shown: 'GRADE', help: 'easy, medium or hard puzzles and deals', ...oneOf(GRADES)},
	puzzles: {shown: 'N', help: 'puzzles on a worksheet (6)', ...whole(0, MOST_ON_A_WORKSHEET)},
	boards: {shown: 'N', help: 'blank boards on a worksheet (2)', ...whole(0, MOST_ON_A_WORKSHEET)},
	plain: {help: 'plays line by line, for screen readers and pipes'},
	port: {shown: 'N', help: 'the port to host on (6336); 0 takes any that is free', ...whole(0, 65_535)},
	listen: {shown: 'ADDRESS', help: 'where to host (127.0.0.1); 0.0.0.0 is every network', ...address},
	new: {help: 'hosts a new game, though one is unfinished'},
	time: {shown: 'SECONDS', help: 'for an analysis (10), a computer move (1) or a solve', ...seconds},
	memory: {shown: 'MIB', help: "for the solver's table (512, or 2048 to solve)", ...whole(1, MOST_MEMORY)},
	threads: {shown: 'N', help: 'for a search (one a core)', ...whole(1, MOST_THREADS)},
	journal: {shown: 'FILE', help: "keeps a proof's results, to go on from", ...anyText},
	split: {shown: 'N', help: 'prints at most N positions to solve next', ...whole(1, MOST_PARTS)},
	json: {help: 'one line of JSON'},
	batch: {help: 'moves or a position a line in, a line of JSON out'},
	proof: {shown: 'FILE', help: 'also writes a proof, which sim verify checks', ...anyText},
	format: {shown: 'svg|dot', help: 'a picture, or a Graphviz graph', ...oneOf(['svg', 'dot'])},
	title: {shown: 'TEXT', help: 'the title of a picture or a worksheet', ...anyText},
	output: {shown: 'FILE', help: 'writes it to a file, in UTF-8', ...anyText},
	force: {help: 'lets --output or --proof replace a file of another kind'},
	verdicts: {help: 'shows verdicts (--no-verdicts hides them)'},
	ascii: {help: 'draws with ASCII alone'},
	style: {shown: 'STYLE', help: 'auto, blocks, braille or ascii', ...oneOf(CHOICES.style)},
	theme: {shown: 'THEME', help: 'auto, dark or light', ...oneOf(CHOICES.theme)},
	mouse: {help: 'uses the mouse (--no-mouse leaves it alone)'},
	help: {help: 'this text; after a command, its own flags'},
	version: {help: 'the version'},
} as const satisfies Record<string, Flag>;

export type FlagName = keyof typeof FLAGS;

/** As it is typed: `--one-colour` for `oneColour`. */
export function flagText(name: string): string {
	return name.length === 1 ? `-${name}` : `--${name.replace(/[A-Z]/g, letter => `-${letter.toLowerCase()}`)}`;
}

type OneValue<Row> = Row extends Reader<infer Value> ? Value : boolean;
type ValueOf<Row> = Row extends {isMultiple: true} ? readonly OneValue<Row>[] : OneValue<Row>;

/** What was not given is left out. */
export type FlagValues = {readonly [Name in FlagName]?: ValueOf<(typeof FLAGS)[Name]>};
