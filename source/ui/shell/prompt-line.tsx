import {TextInput} from '@inkjs/ui';
import {Box, Text, useInput} from 'ink';
import {type ReactNode, useEffect, useState} from 'react';
import {printable} from '../../notation/text.js';
import {Styled} from '../parts/text.js';
import {useApplication, useFeed} from './app-context.js';
import {type Prompt, useDialog} from './dialog.js';

const LONGEST_PASTE = 2000;

export function PromptLine({prompt}: {readonly prompt: Prompt}): ReactNode {
	const {ask} = useDialog();
	useInput((input, key) => {
		if (key.escape || prompt.text === undefined) ask(undefined);
		if (prompt.text === undefined && /^y$/i.test(input)) prompt.onYes();
	});
	if (prompt.text !== undefined) return <TextPrompt {...prompt} />;
	return (
		<Styled bold tone="win">
			{printable(prompt.question)}
		</Styled>
	);
}

function TextPrompt({question, text, onAnswer}: Extract<Prompt, {text: string}>): ReactNode {
	const {display} = useApplication();
	const {ask, warn} = useDialog();
	const [clearings, setClearings] = useState(0);
	useInput((input, key) => key.ctrl && input === 'u' && setClearings(clearings + 1));
	useFeed('paste', pasted => {
		const line = printable(pasted.replace(/[\r\n]+$/, ''));
		if (line.length > LONGEST_PASTE) warn(`Not pasted: it is over ${LONGEST_PASTE} characters.`);
		else if (line !== '') display.feed.type(line);
	});
	useEffect(() => {
		display.setPainting({hasCaret: true});
		return () => display.setPainting({hasCaret: false});
	}, [display]);
	const submit = (typed: string): void => {
		ask(undefined);
		// Text that was only looked at keeps its line breaks. Backspace takes an emoji a half at a time.
		onAnswer(typed === printable(text) ? text : typed.replace(/\p{Cs}/gu, '').trim());
	};
	return (
		<Box flexDirection="column" justifyContent="flex-end" overflowY="hidden">
			<Box flexShrink={0}>
				<Text>
					<Text bold>{question}</Text>{' '}
					<TextInput key={clearings} defaultValue={clearings > 0 ? '' : printable(text)} onSubmit={submit} />
				</Text>
			</Box>
		</Box>
	);
}
