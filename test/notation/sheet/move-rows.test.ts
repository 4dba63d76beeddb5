import {expect, test} from 'vitest';
import {gamesOf, read} from '../../support/sheets.js';

const commentsOf = ({comment, next}) => [comment, ...(next[0] ? commentsOf(next[0]) : [])];

test.each([
	'Round,Red,Blue⏎1,1-2,3-4⏎2,1-3,⏎3,,⏎Blue wins',
	'Maths club⏎Red;Blue⏎12;34⏎;⏎13;',
	'Round,____ (Red),____ (Blue)⏎1,12,34⏎2,13',
	'Move,Red,Blue⏎1,1-2,⏎2,,3-4⏎3,1-3,',
	'Blue,Red,Red time⏎3-4,1-2,5 s⏎,1-3,4 s',
	'Player,Move⏎Red,12⏎Blue,34⏎R,13',
	'player,u,v⏎0,1,2⏎1,3,4⏎0,1,3',
	',Source,Target⏎0,1.0,2.0⏎# so far⏎1,3.0,4.0⏎2,1.0,3.0',
	'move,colour,from,to⏎1,red,1,2⏎2,blue,3,4⏎3,red,1,3',
	'Red (solid),Blue (dashed)⏎Round,Red,Blue⏎1,12,34⏎2,13',
	"Round,Red's move,Blue's move⏎1,12,34⏎2,13",
	'Year,Edge⏎12,12⏎12,34⏎12,13',
	'Red: Ann, Blue: Bob⏎1-2 3-4 1-3',
	'Maths club, Friday⏎1-2, 3-4, 1-3',
	'from to⏎1 2⏎3 4⏎1 3',
])('%j is one game', text => {
	expect(read(text)).toBe('/ 12 34 13');
});

test.each([
	'Round,Red: Ann,Blue: Bob⏎1,12,45⏎2,13,⏎3,,⏎⏎Game 2⏎Round,"Red:⏎Cara",Dev (Blue)⏎1,12,34',
	'Red: Ann,Blue: Bob⏎12,45⏎13,⏎Red,Cara⏎Blue,Dev⏎The winner gets a prize⏎Red,Blue⏎12,34',
	'Red,Ann⏎Blue,Bob⏎Red,Blue⏎12,45⏎13,⏎Red: Cara,Blue: Dev⏎Red,Blue⏎12,34',
	'Game,Player,Edge⏎1,Ann,12⏎2,Cara,12⏎1,Bob,45⏎2,Dev,34⏎1,ann,13',
	'Table,Red player,Blue player,Round,Red,Blue⏎1,Ann,Bob,1,12,45⏎,,,2,13,⏎2,Cara,Dev,1,12,34',
	'Name,Colour,From,To⏎Ann,red,1,2⏎Bob,blue,4,5⏎Ann,red,1,3⏎Name,Edge⏎Cara,12⏎Dev,34',
])('%j is two games with their players', text => {
	expect(read(text)).toBe('Ann/Bob 12 45 13 | Cara/Dev 12 34');
});

test.each([
	['from,to,note⏎1,2,"good, solid"⏎3,4,"two⏎lines }"', ['good, solid', 'two\nlines }']],
	['Round,Red,Blue,Notes⏎1,1-2,3-4,1-3 next', [undefined, '1-3 next']],
	['Notes,Red,Comment,Blue⏎first,1-2,second,3-4 {third}', ['first second', 'third']],
])('%j keeps its notes', (text, comments) => {
	expect(commentsOf(gamesOf(text)[0].game.root)).toEqual([undefined, ...comments]);
});

test("the worksheet's box may be typed under a score sheet", () => {
	const sheet = name => `Round,Red: Ann,Blue: Bob⏎1,12,45⏎2,13,46⏎3,23,⏎Who lost?,${name}`;
	expect(read(`${sheet('Ann')}⏎${sheet('Bob')}`)).toMatch(/^Ann\/Bob 12 45 13 46 23 \| .*Line 10: .*Blue wins/);
});

test("Green's moves make a game for three", () => {
	expect(gamesOf('Round,Red,Blue,Green⏎1,1-2,3-4,5-6⏎2,1-3,,')[0].game.start.rules.players).toBe(3);
});

test.each([
	['Round,Red,Blue⏎1,12,34⏎3,13,56', /Line 3: "3" .*next round is number 2, so a move is missing/],
	['Round,Red,Blue⏎1,12,34⏎2,13,56⏎1,14,25', /Line 4: the numbers start again/],
	['Red,Blue⏎12,34⏎13,⏎14,25', /Line 4: .*Blue's move is missing/],
	['Player,Edge⏎Ann,12⏎Ann,34', /Line 3: .* is out of turn/],
	['Player,Edge⏎Ann,12⏎Bob,34⏎Cy,13', /Line 4: "Cy" is not a player of this game/],
	['Edge,Notes⏎12,⏎,good⏎34,', /Line 3: a move is missing/],
	['from,to⏎#VALUE!,2⏎3,4', /Line 2: "#VALUE!" under "from" is not a vertex/],
	['from,to,reply⏎1,2,3-4', /"3-4" under "reply" looks like moves/],
	['Red,Blue⏎1-2 1-3,3-4', /Line 2: "1-2 1-3" is more than one move/],
	['Round,Red,Blue⏎1,46024,46117', /Line 2: "46024" is a date/],
	['Red,Blue⏎12,45⏎13,46⏎23,56⏎⏎12,34', /Line 6: "12" is already coloured/],
	['Round,Red moves,Blue moves⏎1,12,45⏎2,13,46', /"Red: Ann" and "Blue: Bob"/],
	['Round,Ann,Bob⏎1,12,45', /"Red: Ann" and "Blue: Bob"/],
	['Ann,Bob⏎12,⏎13,46', /no heading says where the moves are/],
	['Move,Game 1,Game 2⏎1,12,45⏎2,34,36', /give each game a row of its own/],
	['von,nach⏎1,3⏎3,4', /--column from=HEADING --column to=HEADING/],
	[`game_id,edge⏎${'1,1-2⏎'.repeat(18)}`, /--column game=HEADING/],
	['Round Red Blue⏎1 12 45', /part its cells with commas/],
	['Round,Red (solid),Blue (dashed)⏎1,12,45⏎2,13,46', /"Red: Ann" and "Blue: Bob"/],
	['Round,Red,Blue⏎0,12,45⏎Round,Red,Blue⏎1,13,46', /^Line 3: these headings would start another game/],
	[`from,to⏎${'1,2⏎'.repeat(2001)}`, /over the limit of 2,000 lines/],
])('refusal %#', (text, cause) => {
	expect(read(text)).toMatch(cause);
});
