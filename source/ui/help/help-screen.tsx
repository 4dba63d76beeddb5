import {Box, Text} from 'ink';
import type {ReactNode} from 'react';
import {Prose} from '../parts/text.js';
import {KEYMAP} from '../shell/keymap.js';
import {TextPage} from './text-page.js';

const KEY_COLUMNS = 55;
const RULES = [
	'Take turns to colour an edge between two dots, Red first. Whoever completes a triangle in their own colour loses; under the rule make, they win.',
	'A verdict is what an edge brings the player to move: "win in 14" ends the game 14 moves on, with best play. A ~ marks an estimate, not a proof. With the mouse, click an edge to select it and again to play it.',
];

export function HelpScreen(): ReactNode {
	const bindings = Object.values(KEYMAP);
	return (
		<TextPage title="Help" opener="help">
			{columns => (
				<>
					{RULES.map(text => (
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
				</>
			)}
		</TextPage>
	);
}
