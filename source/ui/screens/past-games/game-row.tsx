import {basename} from 'node:path';
import {Box} from 'ink';
import {memo, type ReactNode} from 'react';
import {levelName} from '../../../coach/opponent.js';
import {finalPosition, nameTag} from '../../../game/game.js';
import {isComplete} from '../../../game/graph.js';
import {resultText} from '../../../game/result-text.js';
import {COLOURS, triangleWins} from '../../../game/rules.js';
import {printable} from '../../../notation/text.js';
import {type DamagedGame, resumePosition, type SavedGame} from '../../../storage/game-library.js';
import {countText} from '../../../text/wording.js';
import {Prose, Styled} from '../../components/text.js';
import {useApplication} from '../../hooks/use-application.js';

const HEADINGS = ['Date', 'Board', 'Sides', 'Result'];

type Props = {readonly saved?: SavedGame | DamagedGame; readonly isLit?: boolean; readonly columns: number};

/** A row of the list, or with no game its headings. A tight list drops the time of day and the number of moves. */
export const GameRow = memo(({saved, isLit, columns}: Props): ReactNode => {
	const {backgroundColor} = useApplication().theme.textProps({back: isLit ? 'panel' : undefined});
	const isTight = columns < 76;
	const [date, board, result] = isTight ? [11, 8, 18] : [18, 14, 22];
	const widths = [date, board, columns - 2 - date - board - result, result];
	const cells = saved ? cellsOf(saved, isTight) : HEADINGS;
	return (
		<Box backgroundColor={backgroundColor} width={columns}>
			<Styled bold>{isLit ? '▸ ' : '  '}</Styled>
			{HEADINGS.map((heading, column) => (
				<Box key={heading} width={widths[column]} paddingRight={column < 3 ? 1 : 0}>
					<Styled wrap="truncate" bold={isLit} tone={saved ? undefined : 'muted'}>
						{cells[column]}
					</Styled>
				</Box>
			))}
		</Box>
	);
});

function cellsOf({game, path}: SavedGame | DamagedGame, isTight: boolean): ReactNode[] {
	if (!game) return [printable(basename(path)).slice(0, 10), '', '', 'Damaged'];
	const {rules} = game.start;
	const sides = game.seats.map((seat, player) => (
		<Styled key={COLOURS[player]} tone={COLOURS[player]}>
			{player > 0 && <Styled tone="muted"> v </Styled>}
			{seat === 'human' ? printable(game.tags[nameTag(COLOURS[player])] ?? 'human') : levelName(seat, rules)}
		</Styled>
	));
	const main = finalPosition(game);
	const end = main.result ? main : resumePosition(game);
	const full = `${resultText(end)}, ${countText(end.ply, 'move')}`;
	const date = printable(game.tags.Date ?? '');
	const result = <Prose text={isTight || full.length > 22 ? resultText(end) : full} />;
	return [
		isTight ? date.split(' ')[0] : date,
		`${rules.vertices} dots${isTight ? '' : triangleWins(rules) ? ', make' : isComplete(rules) ? '' : ', graph'}`,
		sides,
		result,
	];
}
