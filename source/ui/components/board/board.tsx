import {Transform} from 'ink';
import type {ReactNode} from 'react';
import type {Point} from '../../../draw/geometry.js';
import type {Scene} from '../../../draw/scene.js';
import type {Row} from '../../../draw/span.js';
import type {View} from '../../../draw/view.js';
import {useApplication} from '../../hooks/use-application.js';
import {Clickable} from '../clickable.js';

type Props = {readonly scene: Scene; readonly view: View; readonly onClick?: (cell: Point) => void};

/** Ink lays out a blank of the board's size, and the cells are painted in only for the frames that are shown. */
export function Board({scene, view, onClick}: Props): ReactNode {
	const {theme} = useApplication();
	let rows: Row[] | undefined;
	const paint = (_blank: string, index: number): string => {
		rows ??= view.draw(scene, theme);
		return theme.paint(rows[index]);
	};
	return (
		<Clickable onClick={onClick}>
			<Transform transform={paint}>{new Array(view.rows).fill(' '.repeat(view.columns)).join('\n')}</Transform>
		</Clickable>
	);
}
