import {Box, type BoxProps, type DOMElement} from 'ink';
import {type ReactNode, useRef} from 'react';
import type {Point} from '../../draw/geometry.js';
import {useFeed} from '../hooks/use-application.js';
import {useDialog} from '../hooks/use-dialog.js';

type Props = BoxProps & {readonly onClick?: (cell: Point) => void; readonly children: ReactNode};

/** A `Box` that hears of clicks, by their cell within it. Ink's own layout says where it is. */
export function Clickable({onClick, ...props}: Props): ReactNode {
	const box = useRef<DOMElement>(null);
	const {prompt} = useDialog();
	useFeed('click', ({x, y}) => {
		for (let node = box.current ?? undefined; node; node = node.parentNode) {
			x -= node.yogaNode?.getComputedLeft() ?? 0;
			y -= node.yogaNode?.getComputedTop() ?? 0;
		}
		const {width = 0, height = 0} = box.current?.yogaNode?.getComputedLayout() ?? {};
		if (!prompt && x >= 0 && x < width && y >= 0 && y < height) onClick?.({x, y});
	});
	return <Box ref={box} flexDirection="column" flexShrink={0} {...props} />;
}
