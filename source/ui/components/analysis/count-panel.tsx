import {memo, type ReactNode} from 'react';
import type {Edge} from '../../../game/edges.js';
import {type Position, safeEdges} from '../../../game/position.js';
import {COLOUR_NAMES, type Colour, coloursOf, shapeWins} from '../../../game/rules.js';
import {Prose} from '../text.js';
import {EdgeList, type ListProps, rowLabel} from './edge-list.js';

/** In place of the verdicts: for whom each empty edge would end the game. A player could see that on the board. */
export function CountPanel({position, ...list}: ListProps & {readonly position: Position}): ReactNode {
	const rowOf = (edge: Edge): ReactNode => (
		<CountRow key={edge} {...{position, edge}} isLit={edge === list.cursor} columns={list.columns - 2} />
	);
	const title = shapeWins(position.rules) ? 'Wins at once for' : 'Unsafe for';
	return <EdgeList {...{...list, title, rowOf}} legend={[]} />;
}

function closersOf(position: Position, edge: Edge): Colour[] {
	return coloursOf(position.rules).filter(colour => !safeEdges(position, colour).includes(edge));
}

type RowProps = Readonly<{position: Position; edge: Edge; isLit: boolean; columns: number}>;

const CountRow = memo(({position, edge, isLit, columns}: RowProps): ReactNode => {
	const {rules} = position;
	const colours = closersOf(position, edge);
	const everyone = rules.players > 2 ? 'all three' : 'both';
	const names = colours.length === rules.players ? everyone : colours.map(colour => COLOUR_NAMES[colour]).join(', ');
	const text = (rowLabel(rules.vertices, edge, isLit) + (names || (isLit ? 'nobody' : '·'))).padEnd(columns);
	return <Prose text={text} back={isLit ? 'panel' : undefined} bold={isLit} />;
});
