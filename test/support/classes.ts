// A class's games, each `{names, moves}`, in the layouts that people make.
const roundsOf = moves => moves.match(/\S+( \S+)?/g).map((round, at) => [at + 1, ...`${round} `.split(' ', 2)]);
const LONGEST = Array.from({length: 15}, (_, at) => at);

const ROWS = {
	'a row for each game': games => [['Red', 'Blue', 'Moves'], ...games.map(({names, moves}) => [...names, moves])],
	'an online form': games => [
		['Timestamp', 'Red player', 'Blue player', ...LONGEST.map(at => `Move ${at + 1}`)],
		...games.map(({names, moves}) => ['1/2/2026 10:03:11', ...names, ...LONGEST.map(at => moves.split(' ')[at] ?? '')]),
	],
	'a column that names the game': games => [
		['Game', 'Red player', 'Blue player', 'Round', 'Red', 'Blue'],
		...games.flatMap(({names, moves}, at) => roundsOf(moves).map(round => [at + 1, ...names, ...round])),
	],
	'score sheets one below another': games =>
		games.flatMap(({names: [red, blue], moves}) => [['Round', `Red: ${red}`, `Blue: ${blue}`], ...roundsOf(moves), []]),
};

export const LAYOUTS = Object.fromEntries(
	Object.entries(ROWS).map(([name, rowsOf]) => [
		name,
		(games, delimiter = ',') =>
			`${rowsOf(games)
				.map(row => row.join(delimiter))
				.join('\n')}\n`,
	]),
);
