import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {hasHabits} from '../../../coach/habits.js';
import {habitLines} from '../../../coach/lesson/winning.js';
import {type Rules, shapeName, shapeWins} from '../../../game/rules.js';
import {shapeText} from '../../../game/shape.js';
import {aShape, WHAT_A_SQUARE_IS} from '../../../text/wording.js';
import {Prose} from '../../components/text.js';
import {type BindingName, KEYMAP} from '../../keymap.js';
import type {PropsOf} from '../../routes.js';
import {TextPage} from './text-page.js';

const KEY_COLUMNS = 55;
const VERDICTS_TEXT =
	'A verdict says what happens after an edge if everyone plays their best: "win in 14" wins 14 moves from now. A ~ marks a guess. With the mouse, click an edge to choose it and again to play it.';
const HABITS_TEXT = ['On six dots Blue always wins by five habits, taken in this order:', ...habitLines(5)].join('\n');

/** The rules, and the keys of the screen that it was opened from. */
export function HelpScreen({bindingNames, rules}: PropsOf<'help'>): ReactNode {
	const bindings = Object.entries(KEYMAP).flatMap(([name, each]) =>
		bindingNames.includes(name as BindingName) ? each : [],
	);
	return (
		<TextPage title="Help" opener="help">
			{columns => (
				<>
					{[rulesParagraph(rules), VERDICTS_TEXT].map(text => (
						<Prose key={text} text={text} columns={columns} />
					))}
					<Box
						flexDirection="column"
						flexWrap="wrap"
						height={Math.ceil(bindings.length / Math.floor(columns / KEY_COLUMNS))}
					>
						{bindings.map(({shown, help}) => (
							<Box key={help} width={KEY_COLUMNS}>
								<Text bold>{shown.padEnd(9)}</Text>
								<Text>{help}</Text>
							</Box>
						))}
					</Box>
					{hasHabits(rules) && <Prose text={HABITS_TEXT} columns={columns} />}
				</>
			)}
		</TextPage>
	);
}

function rulesParagraph(rules: Rules): string {
	const whose = rules.oneColour ? "from anyone's edges" : 'in your own colour';
	const sentences = [
		`Take turns to colour an edge between two dots, Red first${rules.oneColour ? ', with one pencil for both' : ''}.`,
		`If you make ${aShape(rules)} ${whose}, you ${shapeWins(rules) ? 'win' : 'lose'}.`,
		shapeName(rules) === 'square' && WHAT_A_SQUARE_IS,
		shapeName(rules) === 'shape' && `The shape is ${shapeText(rules.shape)}, on any of the dots.`,
		!shapeWins(rules) &&
			'An edge is safe for you if it would not make one, so whoever runs out of safe edges first loses. Beside the board, "9 → 7" counts them now and after the edge that you have chosen.',
	];
	return sentences.filter(Boolean).join(' ');
}
