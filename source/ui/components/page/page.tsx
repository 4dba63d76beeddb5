import {Box, Text} from 'ink';
import {type ReactNode, useEffect} from 'react';
import type {Scene} from '../../../draw/scene.js';
import type {Size} from '../../../draw/view.js';
import {printable} from '../../../game/quoting.js';
import {createRules, type Rules} from '../../../game/rules.js';
import {useApplication} from '../../hooks/use-application.js';
import {useDialog} from '../../hooks/use-dialog.js';
import type {EdgePicker} from '../../hooks/use-edge-picker.js';
import {type Offer, offer, over, useKeys} from '../../hooks/use-keys.js';
import {useAlert} from '../../hooks/use-match.js';
import {useNavigation} from '../../hooks/use-navigation.js';
import {usePastedGame} from '../../hooks/use-pasted-game.js';
import {spacingOf} from '../../layout.js';
import {Board} from '../board/board.js';
import {AsManyAsFit, heightOf, Prose, Styled} from '../text.js';
import {Footer} from './footer.js';
import {PromptLine} from './prompt-line.js';

export type Sentence = string | undefined | false;

export type PageProps = {
	/** Below the body, in bold. */
	readonly headline?: Sentence;
	/** Sentences after the headline. The first is always shown, and each other if it fits whole. */
	readonly details?: readonly Sentence[];
	/** Of several parts, as many are shown as fit. */
	readonly title: string | readonly string[];
	/** After the title, if there is room. */
	readonly note?: string;
	/** At the right of the header. */
	readonly aside?: ReactNode;
	readonly offers: readonly Offer[];
	/**
	 * The board that edges are picked on, if any. A half-typed edge gets keys before the screen does, and z shows the
	 * board alone.
	 */
	readonly board?: {readonly picker: EdgePicker; readonly scene: Scene};
	/** For the help, and for a pasted list of moves. */
	readonly rules?: Rules;
	/** In place of offering to open a pasted game. It may throw an `InputError`. */
	readonly onPaste?: (text: string) => void | Promise<void>;
	/** Leaves the mouse to the terminal, so that text can be selected. */
	readonly isForCopying?: boolean;
	readonly children: ReactNode;
};

/**
 * The frame of every screen: header, body, messages and footer. It binds the screen's keys, and those of all screens.
 */
export function Page({
	title,
	note,
	aside,
	offers,
	board,
	rules,
	onPaste,
	isForCopying,
	children,
	...messages
}: PageProps): ReactNode {
	const {display, size, body, settings} = useApplication();
	const {canGoBack, back, open} = useNavigation();
	const {notice, prompt, lastQuestion, ask} = useDialog();
	const {side, margin, messageRows} = spacingOf(size);
	const help = (): void =>
		open({
			screen: 'help',
			rules: rules ?? createRules(),
			bindingNames: allOffers.flatMap(each => (each.refusal ? [] : each.binding)),
		});
	const quit = (): void => (lastQuestion ? ask({question: lastQuestion, onYes: () => display.quit()}) : display.quit());
	const allOffers = over(over(board?.picker.urgentOffers ?? [], offers), [
		...offer(canGoBack, 'back', back, true),
		...offer(true, 'help', help, true),
		...offer(true, 'quit', quit, true),
	]);
	useKeys(allOffers, !prompt);
	usePastedGame(rules, onPaste);
	const wantsMouse = settings.mouse && !isForCopying;
	useEffect(() => display.setMouse(wantsMouse), [display, wantsMouse]);
	const isAlone = board?.picker.isAlone;
	useEffect(() => {
		if (!isAlone) return undefined;
		display.setFullFrame(true);
		return () => display.setFullFrame(false);
	}, [display, isAlone]);

	const alert = useAlert(isAlone === true);
	const noticeLine = notice && <Prose bold tone={notice.isWarning ? 'win' : undefined} text={printable(notice.text)} />;
	const alertLine = alert && <Prose bold tone="win" text={alert} />;
	if (isAlone) {
		return (
			<Box width={size.columns} height={size.rows} justifyContent="center" alignItems="center">
				<Board scene={board.scene} view={board.picker.view} onClick={board.picker.clickBoard} />
				<Box position="absolute" width={size.columns} height={size.rows} alignItems="flex-end">
					{noticeLine ?? alertLine}
				</Box>
			</Box>
		);
	}
	return (
		<Box flexDirection="column" width={size.columns} height={size.rows} paddingX={side}>
			<Box columnGap={2} flexShrink={0}>
				<AsManyAsFit>
					<Text bold>Sim</Text>
					{[title, note ?? []].flat().map(part => (
						<Styled key={part} tone="muted">
							{part}
						</Styled>
					))}
				</AsManyAsFit>
				<Box flexShrink={0}>{alertLine ?? aside}</Box>
			</Box>
			<Box flexBasis={0} flexGrow={1} overflowY="hidden" justifyContent="center">
				<Box height={body.rows} marginY={margin} alignItems="center">
					{children}
				</Box>
			</Box>
			{/* A long message or prompt takes rows from the body. */}
			<Box minHeight={messageRows} flexDirection="column" overflowY="hidden">
				{noticeLine}
				{prompt && <PromptLine key={prompt.question + prompt.text} prompt={prompt} />}
				{!notice && !prompt && <MessageLines {...messages} columns={body.columns} rows={messageRows} />}
			</Box>
			<Footer offers={allOffers} />
		</Box>
	);
}

function MessageLines({
	headline,
	details = [],
	columns,
	rows,
}: Pick<PageProps, 'headline' | 'details'> & Size): ReactNode {
	const room = rows - (headline ? heightOf(headline, columns) : 0);
	const shown: string[] = [];
	for (const detail of details) {
		if (detail && (shown.length === 0 || heightOf([...shown, detail].join(' '), columns) <= room)) shown.push(detail);
	}
	// Each sentence gets a row of its own, unless that would take more rows than running them together.
	const isByRows = heightOf(shown.join(' '), columns) === heightOf(shown.join('\n'), columns);
	const text = shown.join(isByRows ? '\n' : ' ');
	return (
		<>
			{headline && <Prose bold text={headline} columns={columns} />}
			{text && <Prose tone="muted" text={text} columns={columns} />}
		</>
	);
}
