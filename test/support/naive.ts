// Plain minimax with no symmetry and no cuts. It shares no code with the solver, not even the rules.

/** Gives a function from a position to every empty edge's verdict, for the mover against all the others. */
export function naiveSolver({vertices, players, rule}, missing = []) {
	const ends = [];
	for (let u = 0; u < vertices; u++) for (let v = u + 1; v < vertices; v++) ends.push([u, v]);
	const indexOf = (a, b) => ends.findIndex(([u, v]) => u === Math.min(a, b) && v === Math.max(a, b));
	const triangles = ends.map(([u, v]) =>
		Array.from({length: vertices}, (_, w) => w)
			.filter(w => w !== u && w !== v)
			.map(w => [indexOf(u, w), indexOf(v, w)]),
	);
	const size = ends.length - missing.length;
	const memo = new Map();

	// A value is 1000 less the move on which the hero wins, or the reverse for a loss.
	function valueAfter(owners, edge, ply, hero) {
		const player = ply % players;
		if (triangles[edge].some(([a, b]) => owners[a] === player && owners[b] === player)) {
			return ((player === hero) === (rule === 'make') ? 1 : -1) * (1000 - (ply + 1));
		}
		if (ply + 1 === size) return 0;
		const next = owners.with(edge, player);
		const key = `${hero}${next.join('')}`;
		if (!memo.has(key)) {
			const values = next.flatMap((owner, each) => (owner === 9 ? [valueAfter(next, each, ply + 1, hero)] : []));
			memo.set(key, (ply + 1) % players === hero ? Math.max(...values) : Math.min(...values));
		}
		return memo.get(key);
	}

	return ({colouring, ply}) => {
		const owners = colouring.map((colour, edge) =>
			missing.includes(edge) ? 8 : colour ? ['red', 'blue', 'green'].indexOf(colour) : 9,
		);
		const verdictOf = value =>
			value === 0
				? {outcome: 'draw', plies: size - ply}
				: {outcome: value > 0 ? 'win' : 'loss', plies: 1000 - Math.abs(value) - ply};
		const empty = [...owners.keys()].filter(edge => owners[edge] === 9);
		return new Map(empty.map(edge => [edge, verdictOf(valueAfter(owners, edge, ply, ply % players))]));
	};
}
