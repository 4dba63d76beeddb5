// What a reader tells of a file that it has read. No note stands for a guess: what a reader cannot know, it refuses.
import {quoted} from '../game/quoting.js';
import type {Rules} from '../game/rules.js';

export type Note =
	| {readonly kind: 'title'; readonly line: number; readonly text: string}
	| {readonly kind: 'sheet'; readonly name: string}
	| {readonly kind: 'position'}
	| {readonly kind: 'three'; readonly rules: Rules}
	| {readonly kind: 'result'; readonly line: number; readonly given: string; readonly found: string}
	| {readonly kind: 'tag'; readonly text: string};

export function noteText(note: Note): string {
	switch (note.kind) {
		case 'title':
			return `Skipped line ${note.line} as a title: ${quoted(note.text)}.`;
		case 'sheet':
			return `Skipped the sheet ${quoted(note.name)}, which has no table of games.`;
		case 'position':
			return 'Read as a position, since the edges are listed by colour.';
		case 'three':
			return `Read as a game for three${note.rules.graph ? '' : ` on K${note.rules.vertices}`}.`;
		case 'result':
			return `Line ${note.line} gives the result ${quoted(note.given)}, but the moves give ${quoted(note.found)}.`;
		case 'tag':
			return note.text;
	}
}
