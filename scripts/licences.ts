import {readdirSync, readFileSync} from 'node:fs';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

/** The licence of each package that some of these files come from. */
export function licencesOf(paths: readonly string[]): string {
	const folders = new Set(paths.flatMap(path => PACKAGE_FOLDER.exec(path) ?? []));
	return [...folders]
		.sort()
		.map(folder => {
			const {name, license} = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
			const file = readdirSync(folder).find(each => /^licen[cs]e/i.test(each));
			return `${name} (${license})\n\n${file ? readFileSync(`${folder}/${file}`, 'utf8') : ''}`;
		})
		.join('\n\n');
}
