// A class's games, each `{names, moves}`, in every table that is accepted.
const LONGEST = Array.from({length: 15}, (_, at) => at);
const cellsOf = moves => LONGEST.map(at => moves.split(' ')[at] ?? '');
const halfOf = (moves, turn) =>
	moves
		.split(' ')
		.filter((_, at) => at % 2 === turn)
		.join(' ');
const roundsOf = moves => moves.match(/\S+( \S+)?/g).map((round, at) => [at + 1, ...`${round} `.split(' ', 2)]);
/** In every other row the pupil who was Blue is named first. */
const eitherWay = (names, at) => (at % 2 ? names.toReversed() : names);

/** Each gives tables, as their headings and then their rows. */
export const TABLES = {
	'a row for each game': games => [[['Red', 'Blue', 'Moves'], ...games.map(({names, moves}) => [...names, moves])]],
	'a cell for each move': games => [
		[
			['Who played Red?', 'Who played Blue?', ...LONGEST.map(at => `Move ${at + 1}`)],
			...games.map(({names, moves}) => [...names, ...cellsOf(moves)]),
		],
	],
	'a cell for each half': games => [
		[
			['Red', 'Blue', 'Red moves', 'Blue moves'],
			...games.map(({names, moves}) => [...names, halfOf(moves, 0), halfOf(moves, 1)]),
		],
	],
	'a pair and a colour': games => [
		[
			['Your name', 'Partner', 'Colour', 'Moves'],
			...games.map(({names, moves}, at) => [...eitherWay(names, at), at % 2 ? 'Blue' : 'Red', moves]),
		],
	],
	'a pair and who went first': games => [
		[
			['Player 1', 'Player 2', 'Who went first?', 'Moves'],
			...games.map(({names, moves}, at) => [...eitherWay(names, at), names[0], moves]),
		],
	],
	'a row for each move': games => [
		[
			['Game', 'Player', 'Edge'],
			...games.flatMap(({names, moves}, at) => moves.split(' ').map((move, ply) => [at + 1, names[ply % 2], move])),
		],
	],
	'a row for each round': games => [
		[
			['Game', 'Red player', 'Blue player', 'Round', 'Red', 'Blue'],
			...games.flatMap(({names, moves}, at) => roundsOf(moves).map(round => [at + 1, ...names, ...round])),
		],
	],
	'score sheets one below another': games =>
		games.map(({names: [red, blue], moves}) => [['Round', `Red: ${red}`, `Blue: ${blue}`], ...roundsOf(moves)]),
};

export function csvOf(rows, separator = ',') {
	const quoted = cell =>
		/["\n]/.test(cell) || String(cell).includes(separator) ? `"${cell.replaceAll('"', '""')}"` : cell;
	return rows.map(row => `${row.map(quoted).join(separator)}\n`).join('');
}

export const sheetOf = (table, games) => csvOf(TABLES[table](games).flat());
