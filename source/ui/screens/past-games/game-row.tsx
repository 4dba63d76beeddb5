import {Box} from 'ink';
import {memo, type ReactNode} from 'react';
import {rungOf} from '../../../coach/ladder.js';
import {levelName} from '../../../coach/opponent.js';
import {finalPosition, type Game, nameTag, resumeOf} from '../../../game/game.js';
import {isComplete} from '../../../game/graph.js';
import {isTriangleGame} from '../../../game/kinds.js';
import {outcomeFor, type Position, resultText} from '../../../game/position.js';
import {printable} from '../../../game/quoting.js';
import {COLOUR_NAMES, COLOURS, shapeName, shapeWins} from '../../../game/rules.js';
import {onlyPersonIn} from '../../../game/seats.js';
import {dealIn} from '../../../match/series.js';
import {resumePosition} from '../../../storage/game-library.js';
import {countText} from '../../../text/wording.js';
import {Prose, Styled} from '../../components/text.js';
import {useApplication} from '../../hooks/use-application.js';
import type {Entry} from './game-list.js';

const COLUMNS = ['label', 'board', 'players', 'result'];
const RESULT_COLUMNS = 20;

type Props = Readonly<{entry?: Entry; heading?: string; isLit?: boolean; columns: number}>;

/** A row of the list, or with no entry its headings. A tight list drops the time of day and the number of moves. */
export const GameRow = memo(({entry, heading, isLit, columns}: Props): ReactNode => {
	const {backgroundColor} = useApplication().theme.textProps({back: isLit ? 'panel' : undefined});
	const isTight = columns < 76;
	const [date, board, result] = isTight ? [11, 8, 18] : [18, 16, RESULT_COLUMNS];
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

/** `You won` or `You lost` where the list calls a player "you", and otherwise the winning colour. */
function outcomeText(game: Game, end: Position): string {
	const own = COLOURS.find((_, player) => game.seats[player] && playerName(game, player) === 'you');
	const outcome = own && end.result && outcomeFor(end.rules, end.result, own);
	if (outcome === 'win') return 'You won';
	return outcome === 'loss' ? 'You lost' : resultText(end);
}

/** The one word that most sets a game apart from Sim, as there is room for no more. */
function kindOf(game: Game): string {
	const {rules} = game.start;
	if (rules.oneColour) return ', pencil';
	if (!isTriangleGame(rules)) return `, ${shapeName(rules)}`;
	if (shapeWins(rules)) return ', make';
	if (!isComplete(rules)) return ', graph';
	return dealIn(game) ? ', deal' : '';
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
	// A game that was played on from another place may have ended with other seats.
	const outcome = outcomeText(main.result ? game : {...game, seats: resumeOf(game).seats}, end);
	const full = `${outcome}, ${countText(end.ply, 'move')}`;
	const result = <Prose text={isTight || full.length > RESULT_COLUMNS ? outcome : full} />;
	const rung = rungOf({...game, resume: undefined});
	const board = rung
		? `rung ${rung}${isTight ? '' : ', rated'}`
		: `${rules.vertices} dots${isTight ? '' : kindOf(game)}`;
	return [first, board, players, result];
}
