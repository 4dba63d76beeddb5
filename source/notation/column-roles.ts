// What a column of a table can hold. `sheet/headings.ts` has the headings that give each role.

export const ROLES = [
	'red',
	'blue',
	'green',
	'moves',
	'name',
	'partner',
	'colour',
	'first',
	'winner',
	'loser',
	'game',
	'number',
	'player',
	'edge',
	'from',
	'to',
	'notes',
] as const;

export type Role = (typeof ROLES)[number];

/** A role that the user gives to the column under a heading. */
export type GivenColumn = {readonly role: Role; readonly heading: string};

/** Reads `ROLE=HEADING`. */
export function readGivenColumn(text: string): GivenColumn | undefined {
	const [, word, heading] = /^\s*(\w+)\s*=\s*(\S.*)$/s.exec(text) ?? [];
	const role = ROLES.find(each => each === word?.toLowerCase().replace('color', 'colour'));
	return role && {role, heading};
}
