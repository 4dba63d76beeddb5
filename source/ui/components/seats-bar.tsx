import {Box} from 'ink';
import {memo, type ReactNode} from 'react';
import {levelName} from '../../coach/opponent.js';
import {stoneOf} from '../../draw/span.js';
import {nameTag} from '../../game/game.js';
import {mover} from '../../game/position.js';
import {shortened} from '../../game/quoting.js';
import {COLOUR_NAMES, COLOURS} from '../../game/rules.js';
import {onlyPersonIn, sameSeats} from '../../game/seats.js';
import type {MatchState} from '../../match/match.js';
import {useApplication} from '../hooks/use-application.js';
import {Styled} from './text.js';

const LONGEST_NAME = 10;
const YOU = 'you';

/** Who has each colour, with the one to move lit. */
export const SeatsBar = memo(({state}: {readonly state: MatchState}): ReactNode => {
	const {seats, history, position, dealNews} = state;
	const {theme, size} = useApplication();
	const {tags} = history.game;
	const shown = seats ?? history.game.seats;
	const person = seats && onlyPersonIn(seats) ? YOU : '';
	// After a change of seats, the names in the game's tags belong to other players.
	const hasNames = sameSeats(shown, history.game.seats);
	const isRoomy = size.columns >= (shown.length > 2 ? 100 : 60);
	return (
		<Box>
			{shown.map((seat, player) => {
				const colour = COLOURS[player];
				const given = shortened((hasNames && tags[nameTag(colour)]) || person, LONGEST_NAME);
				const name = seat === 'human' ? given : levelName(seat, position.rules);
				const isMover = !position.result && !dealNews && colour === mover(position);
				const showsName = name !== '' && (isRoomy || size.columns >= 80 || seat === 'human');
				const turn = isMover && isRoomy ? ' to move' : '';
				const detail = turn && name === YOU ? ': your move' : `${showsName ? ` (${name})` : ''}${turn}`;
				return (
					<Styled key={colour} tone={colour} inverse={isMover} bold={isMover}>
						{` ${stoneOf(colour, theme)} ${COLOUR_NAMES[colour]}`}
						<Styled tone={isMover ? colour : 'muted'}>{detail} </Styled>
					</Styled>
				);
			})}
		</Box>
	);
});
