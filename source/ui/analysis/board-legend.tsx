import {Box} from 'ink';
import type {ReactNode} from 'react';
import {estimateMeaning} from '../../coach/wording.js';
import type {Scene} from '../../draw/scene.js';
import {edgeName} from '../../game/edges.js';
import {COLOUR_NAMES, type Rules, triangleWins} from '../../game/rules.js';
import {AsManyAsFit, Sign} from '../parts/text.js';

/** What the signs on the board mean: only those that are there now. */
export function BoardLegend({scene, rules}: {readonly scene: Scene; readonly rules: Rules}): ReactNode {
	const {marks, spoiled = [], takenFrom, better, lastMove, colouring} = scene;
	const kinds = new Set([...(marks?.values() ?? [])].map(({kind}) => kind));
	const nameOf = (edge: number): string => edgeName(rules.vertices, edge);
	const hasTimes = [...(marks?.values() ?? [])].some(({label}) => /^[WL]\d/.test(label));
	return (
		<Box paddingLeft={1}>
			<AsManyAsFit>
				{better !== undefined && lastMove !== undefined && (
					<>
						<Sign sign={nameOf(lastMove)} meaning="played" tone={colouring[lastMove] ?? undefined} bold />
						<Sign sign={nameOf(better)} meaning="better" tone="win" bold />
					</>
				)}
				{kinds.has('win') && <Sign sign="W" meaning="win" tone="win" bold />}
				{kinds.has('draw') && <Sign sign="D" meaning="draw" bold />}
				{kinds.has('loss') && <Sign sign="L" meaning="loss" tone="loss" bold />}
				{kinds.has('unknown') && <Sign sign="~▂▄▆" meaning={estimateMeaning(rules)} tone="muted" />}
				{spoiled.length > 0 && (
					<Sign sign="×" meaning={triangleWins(rules) ? 'threatened' : 'spoiled'} tone="spoiled" bold />
				)}
				{takenFrom && <Sign sign="-1" meaning={`taken from ${COLOUR_NAMES[takenFrom]}`} tone={takenFrom} bold />}
				{hasTimes && <Sign sign="4" meaning="in 4 moves" bold />}
			</AsManyAsFit>
		</Box>
	);
}
