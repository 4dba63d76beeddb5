import {Box, Text} from 'ink';
import {type ReactNode, useEffect} from 'react';
import type {Size} from '../../draw/view.js';
import type {Rules} from '../../game/rules.js';
import {printable} from '../../notation/text.js';
import {AsManyAsFit, heightOf, Prose, Styled} from '../parts/text.js';
import {useApplication} from './app-context.js';
import {useDialog} from './dialog.js';
import {Footer} from './footer.js';
import {type Offer, offer, useKeys} from './keys.js';
import {useNavigation} from './navigation.js';
import {PromptLine} from './prompt-line.js';
import {usePastedGame} from './use-pasted-game.js';

type Sentence = string | undefined | false;

type Props = {
	/** Below the body, in bold. */
	readonly headline?: Sentence;
	/** After it: the first, and those others that fit whole. */
	readonly details?: readonly Sentence[];
	readonly title: string;
	/** After the title, if there is room. */
	readonly note?: string;
	/** At the right of the header. */
	readonly aside?: ReactNode;
	readonly offers: readonly Offer[];
	/** For a pasted list of moves. */
	readonly rules?: Rules;
	/** In place of offering to open a pasted game. It may throw an `InputError`. */
	readonly onPaste?: (text: string) => void;
	/** Leaves the mouse to the terminal, so that text can be selected. */
	readonly isForCopying?: boolean;
	readonly children: ReactNode;
};

function spacingOf({columns, rows}: Size): {side: number; margin: number; messageRows: number} {
	return {side: columns >= 80 ? 2 : 1, margin: rows >= 32 ? 1 : 0, messageRows: rows >= 20 ? 3 : 2};
}

/** The room between a page's header and its messages. */
export function useBody(): Size {
	const {size} = useApplication();
	const {side, margin, messageRows} = spacingOf(size);
	return {columns: size.columns - 2 * side, rows: size.rows - 2 - 2 * margin - messageRows};
}

/** The frame of every screen: header, body, messages and footer. It binds the screen's keys, and those of all screens. */
export function Page({
	title,
	note,
	aside,
	offers,
	rules,
	onPaste,
	isForCopying,
	children,
	...messages
}: Props): ReactNode {
	const {display, size, settings} = useApplication();
	const {canGoBack, back, open} = useNavigation();
	const {notice, prompt} = useDialog();
	const body = useBody();
	const {side, margin, messageRows} = spacingOf(size);
	const allOffers = [
		...offers,
		...offer(canGoBack, 'back', back, true),
		...offer(true, 'help', () => open({screen: 'help'}), true),
		...offer(true, 'quit', () => display.quit(), true),
	];
	useKeys(allOffers, !prompt);
	usePastedGame(rules, onPaste);
	const wantsMouse = settings.mouse && !isForCopying;
	useEffect(() => display.setMouse(wantsMouse), [display, wantsMouse]);

	return (
		<Box flexDirection="column" width={size.columns} height={size.rows} paddingX={side}>
			<Box columnGap={2} flexShrink={0}>
				<AsManyAsFit>
					<Text bold>Sim</Text>
					<Styled tone="muted">{title}</Styled>
					{note && <Styled tone="muted">{note}</Styled>}
				</AsManyAsFit>
				<Box flexShrink={0}>{aside}</Box>
			</Box>
			<Box flexBasis={0} flexGrow={1} overflowY="hidden" justifyContent="center">
				<Box height={body.rows} marginY={margin} alignItems="center">
					{children}
				</Box>
			</Box>
			{/* A long message or prompt takes rows from the body. */}
			<Box minHeight={messageRows} flexDirection="column" overflowY="hidden">
				{notice && <Prose bold tone={notice.isWarning ? 'win' : undefined} text={printable(notice.text)} />}
				{prompt && <PromptLine key={prompt.question + prompt.text} prompt={prompt} />}
				{!notice && !prompt && <MessageLines {...messages} columns={body.columns} rows={messageRows} />}
			</Box>
			<Footer offers={allOffers} />
		</Box>
	);
}

function MessageLines({headline, details = [], columns, rows}: Pick<Props, 'headline' | 'details'> & Size): ReactNode {
	const room = rows - (headline ? heightOf(headline, columns) : 0);
	const shown: string[] = [];
	for (const detail of details) {
		if (detail && (shown.length === 0 || heightOf([...shown, detail].join(' '), columns) <= room)) shown.push(detail);
	}
	// Where one row is too little, each sentence starts its own if it can.
	const isByRows = heightOf(shown.join(' '), columns) === heightOf(shown.join('\n'), columns);
	const text = shown.join(isByRows ? '\n' : ' ');
	return (
		<>
			{headline && <Prose bold text={headline} columns={columns} />}
			{text && <Prose tone="muted" text={text} columns={columns} />}
		</>
	);
}
