import {useRef, useState} from 'react';
import {viewIn} from '../../draw/best-view.js';
import type {Point} from '../../draw/geometry.js';
import {type Cursor, moveCursor, type Size, type View} from '../../draw/view.js';
import {type Edge, edgeName} from '../../game/edges.js';
import {hasEdge} from '../../game/graph.js';
import {quoted} from '../../game/quoting.js';
import type {Rules} from '../../game/rules.js';
import * as typedEdge from '../../notation/typed-edge.js';
import {browseStep, directionOf, isCommand, unknownKeyText} from '../keymap.js';
import {LAST_SMALL_BOARD} from '../layout.js';
import {useApplication, useFeed} from './use-application.js';
import {useDialog} from './use-dialog.js';
import {type Offer, offer} from './use-keys.js';

type Choices = {
	readonly graph: Pick<Rules, 'vertices' | 'graph'>;
	readonly room: Size;
	readonly hidesEmpty?: boolean;
	readonly hasMarks?: boolean;
	/** While the cursor is out of sight, Enter picks only an edge that was typed. */
	readonly hidesCursor?: boolean;
	readonly form?: View['form'];
	/** The edges that the cursor can be on, in the order of the list beside the board. */
	readonly edges: readonly Edge[];
	/** Names the position. When it changes, the cursor goes to one of `preferred`, unless it is on one. */
	readonly turn?: string;
	readonly preferred?: readonly Edge[];
	/** The footer's word for picking. Without one the keys work, but stay out of the footer. */
	readonly label?: string;
	readonly onPick?: (edge: Edge) => void;
};

export type EdgePicker = {
	readonly cursor: Edge | undefined;
	readonly view: View;
	/** Whether the board has the whole window to itself. */
	readonly isAlone: boolean;
	/** Whether the cursor last moved along the list, which then scrolls with it. */
	readonly isBrowsing: boolean;
	/** The keys of a half-typed edge, or of a board that is shown alone. They win over the screen's own. */
	readonly urgentOffers: Offer[];
	readonly offers: Offer[];
	pointAt(edge: Edge): void;
	/** One click selects an edge, and a second picks it. */
	click(edge: Edge | undefined): void;
	clickBoard(cell: Point): void;
};

type Place = Cursor & {readonly turn?: string; readonly isBrowsing?: boolean; readonly isClicked?: boolean};

const isCharacter = (key: string): boolean => [...key].length === 1;

/** Whether a typed text starts with a key that has no part in any edge, such as `&`. */
function isStray(text: string, vertices: number): boolean {
	return /^[^\d#]/.test(text) && !typedEdge.namesVertex(text[0], vertices);
}

/** Choosing an edge on a board: by arrow keys, by typing it, from a list, or with the mouse. */
export function useEdgePicker(choices: Choices): EdgePicker {
	const {graph, room, hidesEmpty, hasMarks, hidesCursor, edges, turn = '', preferred = edges, label, onPick} = choices;
	const {vertices} = graph;
	const {theme, size} = useApplication();
	const {say, warn, notice, prompt} = useDialog();
	const [wantsAlone, setAlone] = useState(false);
	// A question is asked at the foot of the page, so the board cannot be alone while one is open.
	const isAlone = wantsAlone && !prompt;
	const [lastPlace, setPlace] = useState<Place>({edge: 0, trail: []});
	const [typing, setTyping] = useState(typedEdge.NOTHING_TYPED);
	const [followsIdleKey, setFollowsIdleKey] = useState(false);
	const [form, setForm] = useState(choices.form);
	const lastKeys = useRef<string[]>([]);
	useFeed('key', key => {
		if (key !== '\r' && key !== ' ') lastKeys.current = [...lastKeys.current.slice(-1), key];
	});

	const isCurrent = lastPlace.turn === turn && edges.includes(lastPlace.edge);
	const place = isCurrent
		? lastPlace
		: {edge: preferred.find(edge => edge >= lastPlace.edge) ?? preferred[0], trail: []};
	const cursor = edges.length > 0 ? place.edge : undefined;
	const view = viewIn(isAlone ? size : room, vertices, theme, {form, shown: cursor, hidesEmpty, hasMarks});

	const go = (to: Omit<Place, 'turn' | 'trail'> | Cursor, typed = typedEdge.NOTHING_TYPED): void => {
		setPlace({trail: [], ...to, turn});
		setTyping(typed);
		setFollowsIdleKey(false);
	};
	/** Why a text names no edge that can be picked. */
	const faultOf = (text: string): string => {
		const edge = typedEdge.edgeTyped(text, vertices);
		if (edge === undefined) return `${quoted(text)} is not an edge. Type two dots from 1 to ${vertices}, such as 1-2.`;
		return `${edgeName(vertices, edge)} is ${hasEdge(graph, edge) ? 'already coloured' : 'not on this board'}.`;
	};
	const type = (key: string): void => {
		const typed =
			key === 'backspace'
				? {text: typing.text.slice(0, -1), before: ''}
				: typedEdge.typeCharacter(typing, key, vertices);
		const edge = typedEdge.edgeTyped(typed.text, vertices);
		if (edge !== undefined && edges.includes(edge)) {
			go({edge}, typed);
			return;
		}
		setTyping(typed);
		if (isStray(typed.text, vertices)) warn(key === 'backspace' ? undefined : unknownKeyText(key));
		else if (!typedEdge.canGoOn(typed.text, vertices)) warn(faultOf(typed.text));
	};
	/** A key that does nothing here may have been meant to move the cursor, so the next Enter plays no edge. */
	const noteIdleKey = (key: string): void => {
		setFollowsIdleKey(true);
		warn(`${isCharacter(key) ? `The key ${quoted(key)}` : 'That key'} does nothing here. Press ? to see the keys.`);
	};
	const pick = (): void => {
		const text = typedEdge.textEntered(typing, vertices);
		const letters = lastKeys.current.splice(0).join('');
		const wasRefused = notice !== undefined;
		go({edge: place.edge});
		// Letters that were refused as commands may have been meant as an edge.
		if (
			text === '' &&
			wasRefused &&
			typedEdge.edgeTyped(letters, vertices) !== undefined &&
			/^[a-r][^\dhjkl]$/.test(letters)
		) {
			warn(`Not played: for the edge ${letters}, type ${letters.toUpperCase()}.`);
			return;
		}
		if (text === '' && hidesCursor) return;
		if (followsIdleKey) {
			warn('Not played, in case you pressed a wrong key. Press Enter again to play.');
			return;
		}
		const edge = text === '' ? place.edge : typedEdge.edgeTyped(text, vertices);
		if (edge !== undefined && edges.includes(edge)) onPick?.(edge);
		else warn(faultOf(text));
	};
	const click = (edge: Edge | undefined, isBrowsing = place.isBrowsing): void => {
		if (edge === undefined) return;
		const isSecond = place.isClicked && edge === cursor;
		go({edge, isBrowsing, isClicked: !isSecond});
		if (isSecond) onPick?.(edge);
	};
	const browse = (key: string): void => {
		const index = Math.max(0, Math.min(edges.length - 1, edges.indexOf(place.edge) + browseStep(key)));
		go({edge: edges[index], isBrowsing: true});
	};
	// Letters name edges too, and a character that is no command is kept, so that Enter plays nothing after it.
	const isText = (key: string, isBound: boolean): boolean =>
		typedEdge.namesVertex(key, vertices)
			? !isBound || key < 'a' || typedEdge.namesVertex(typing.text, vertices)
			: !isCommand(key) && isCharacter(key);

	const isTyping = typing.text !== '' && !isStray(typing.text, vertices) && cursor !== undefined;
	const toggleAlone = (): void => {
		setAlone(!isAlone);
		if (!isAlone) say('Press z to go back.');
	};
	const typingOffer: Offer = {
		binding: 'type',
		run: type,
		claims: isText,
		onIdleKey: noteIdleKey,
		shown: `Edge: ${typing.text}_`,
		footer: isTyping && ' ',
	};
	const choosing: Offer[] = [
		...offer(true, 'move', key => go(moveCursor(view, place, directionOf(key), edges)), Boolean(label)),
		...offer(
			true,
			'select',
			key => (key === ' ' && typedEdge.isHalfTyped(typing, vertices) ? type('-') : pick()),
			label,
		),
		...offer(true, 'browse', browse),
	];
	const otherForm = view.form === 'grid' ? 'circle' : 'grid';
	const isCrowded = vertices > LAST_SMALL_BOARD && label !== undefined;
	return {
		cursor,
		view,
		isAlone,
		urgentOffers: [
			...(cursor === undefined ? [] : [typingOffer]),
			...offer(isTyping, 'back', () => setTyping(typedEdge.NOTHING_TYPED), 'cancel'),
			...offer(isAlone && !isTyping, 'back', toggleAlone),
		],
		isBrowsing: place.isBrowsing ?? false,
		offers: [
			...(cursor === undefined ? [] : choosing),
			...offer(true, 'grid', () => setForm(otherForm), isCrowded && otherForm),
			{binding: 'alone', run: toggleAlone, footer: isCrowded, isMinor: true},
		],
		pointAt: edge => go({edge}),
		click,
		clickBoard: cell => click(view.edgeAt(cell, edges), false),
	};
}
