import {Box} from 'ink';
import {memo, type ReactNode} from 'react';
import {rungOf} from '../../../coach/ladder.js';
import {levelName} from '../../../coach/opponent.js';
import {finalPosition, type Game, nameTag} from '../../../game/game.js';
import {isComplete} from '../../../game/graph.js';
import {isTriangleGame} from '../../../game/kinds.js';
import {resultText} from '../../../game/position.js';
import {printable} from '../../../game/quoting.js';
import {COLOUR_NAMES, COLOURS, type Rules, shapeName, shapeWins} from '../../../game/rules.js';
import {onlyPersonIn} from '../../../game/seats.js';
import {resumePosition} from '../../../storage/game-library.js';
import {countText} from '../../../text/wording.js';
import {Prose, Styled} from '../../components/text.js';
import {useApplication} from '../../hooks/use-application.js';
import type {Entry} from './shelf.js';

const COLUMNS = ['label', 'board', 'players', 'result'];

type Props = Readonly<{entry?: Entry; heading?: string; isLit?: boolean; columns: number}>;

/** A row of the list, or with no entry its headings. A tight list drops the time of day and the number of moves. */
export const GameRow = memo(({entry, heading, isLit, columns}: Props): ReactNode => {
	const {backgroundColor} = useApplication().theme.textProps({back: isLit ? 'panel' : undefined});
	const isTight = columns < 76;
	const [date, board, result] = isTight ? [11, 8, 18] : [18, 16, 22];
	const widths = [date, board, columns - 2 - date - board - result, result];
	const cells = entry ? cellsOf(entry, isTight) : [heading, 'Board', 'Players', 'Result'];
	return (
		<Box backgroundColor={backgroundColor} width={columns}>
			<Styled bold>{isLit ? '▸ ' : '  '}</Styled>
			{COLUMNS.map((name, column) => (
				<Box key={name} width={widths[column]} paddingRight={column < 3 ? 1 : 0}>
					<Styled wrap="truncate" bold={isLit} tone={entry ? undefined : 'muted'}>
						{cells[column]}
					</Styled>
				</Box>
			))}
		</Box>
	);
});

/** As on the game screen, the one person against the computer is "you". */
function playerName({seats, tags, start}: Game, player: number): string | undefined {
	const [seat, colour] = [seats[player], COLOURS[player]];
	if (seat !== 'human') return seat && levelName(seat, start.rules);
	return tags[nameTag(colour)] ?? (onlyPersonIn(seats) ? 'you' : COLOUR_NAMES[colour]);
}

/** The one word that most sets a game apart from Sim, as there is room for no more. */
function kindOf(rules: Rules): string {
	if (rules.oneColour) return ', pencil';
	if (!isTriangleGame(rules)) return `, ${shapeName(rules)}`;
	if (shapeWins(rules)) return ', make';
	return isComplete(rules) ? '' : ', graph';
}

function cellsOf({label, game, names}: Entry, isTight: boolean): ReactNode[] {
	const players = COLOURS.flatMap((colour, player) => {
		const name = game ? playerName(game, player) : names[nameTag(colour)];
		if (name === undefined) return [];
		return (
			<Styled key={colour} tone={colour}>
				{player > 0 && <Styled tone="muted"> v </Styled>}
				{printable(name)}
			</Styled>
		);
	});
	const first = printable(isTight ? label.replace(/ \d\d:\d\d$/, '') : label);
	if (!game) return [first, '', players, 'Cannot be read'];
	const {rules} = game.start;
	const main = finalPosition(game);
	const end = main.result ? main : resumePosition(game);
	const full = `${resultText(end)}, ${countText(end.ply, 'move')}`;
	const result = <Prose text={isTight || full.length > 22 ? resultText(end) : full} />;
	const rung = rungOf({...game, resume: undefined});
	const board = rung
		? `rung ${rung}${isTight ? '' : ', rated'}`
		: `${rules.vertices} dots${isTight ? '' : kindOf(rules)}`;
	return [first, board, players, result];
}
