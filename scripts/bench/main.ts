// `npm run bench` runs the quick sections. Name sections to run those, or say `all`.
import {cpus} from 'node:os';
import {deals} from './deals.js';
import {forecast} from './forecast.js';
import {longTable, proofFiles, table} from './proof-files.js';
import {analyses, batch, census, graphs, longProof, proofs, reach, threads} from './proofs.js';
import {longShapes, shapes} from './shapes.js';
import {soak} from './soak.js';
import {frames, start} from './speed.js';
import {accuracy, ladder, learning, levels, strengthOn, three} from './strength.js';
import {winningLines} from './winning-lines.js';

type Sections = Readonly<Record<string, () => void | Promise<void>>>;

const QUICK: Sections = {start, frames, levels};
const ALL: Sections = {
	...QUICK,
	analyses,
	batch,
	soak,
	census,
	proofs,
	'proof-files': proofFiles,
	table,
	'long-table': longTable,
	threads,
	graphs,
	shapes,
	'winning-lines': winningLines,
	'long-proof': longProof,
	'long-shapes': longShapes,
	reach,
	forecast,
	accuracy,
	ladder,
	learning,
	deals,
	k10: () => strengthOn(10),
	k12: () => strengthOn(12),
	k18: () => strengthOn(18),
	three,
};

const asked = process.argv.slice(2);
const names = asked.length === 0 ? Object.keys(QUICK) : asked.includes('all') ? Object.keys(ALL) : asked;
const unknown = names.find(name => !Object.hasOwn(ALL, name));
if (unknown) {
	console.error(`There is no section ${unknown}: choose ${Object.keys(ALL).join(', ')} or all.`);
	process.exit(2);
}
console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}`);
for (const name of names) {
	console.log(name);
	await ALL[name]();
}
