import {Activity, type ReactNode, useMemo, useState} from 'react';
import {lessonParts, PART_TITLES, randomColouring} from '../../../coach/lesson/parts.js';
import type {Colouring} from '../../../game/position.js';
import {useApplication} from '../../hooks/use-application.js';
import {useNavigation} from '../../hooks/use-navigation.js';
import {ColouringPage} from './colouring-page.js';
import {DrillPage} from './drill-page.js';
import {PracticePage} from './practice-page.js';
import {SlidePage} from './slide-page.js';

const BLANK: Colouring = new Array(15).fill(null);

/** The lesson's pages, one after another through all its parts, from where one of them was left. */
export function LessonScreen({part: firstPart}: {readonly part: number}): ReactNode {
	const {services, settings} = useApplication();
	const {random} = services;
	const {back} = useNavigation();
	const [chosen, setChosen] = useState(BLANK);
	const [fillers, setFillers] = useState(() => randomColouring(random));
	const parts = useMemo(() => lessonParts(chosen.map((colour, edge) => colour ?? fillers[edge])), [chosen, fillers]);
	const pages = parts.flatMap(({part, title, pages: own}) =>
		own.map((page, at) => ({
			...page,
			part,
			pageInPart: at,
			title: `Learn · ${title}`,
			count: own.length > 1 ? `${at + 1} / ${own.length}` : '',
		})),
	);
	const [index, setIndex] = useState(() => {
		const bookmark = settings.bookmarks[firstPart] ?? 0;
		return pages.findLastIndex(({part, pageInPart}) => part === firstPart && pageInPart <= bookmark);
	});
	const isLast = index === pages.length - 1;
	/** A part that is left by turning its pages starts again at its first. */
	const goTo = (to: number): void => {
		const [left, reached] = [pages[index], pages.at(to)];
		const bookmarks = PART_TITLES.map((_, part) => {
			if (part === reached?.part) return reached.pageInPart;
			return part === left.part ? 0 : (settings.bookmarks[part] ?? 0);
		});
		services.settings.change({bookmarks});
		if (reached) setIndex(to);
		else back();
	};
	const onTurn = (step: number): void => goTo(Math.max(0, index + step));
	const onRestart = pages[index].pageInPart > 0 ? () => goTo(index - pages[index].pageInPart) : undefined;
	const clear = (): void => {
		setChosen(BLANK);
		setFillers(randomColouring(random));
	};

	return pages.map(({slide, drill, tutor, hasReplay, title, count}, at) => {
		const frame = {title, count, isLast, onTurn, onRestart};
		// A practice game is kept while other pages are in view.
		if (tutor) {
			return (
				<Activity key={title + count} mode={at === index ? 'visible' : 'hidden'}>
					<PracticePage frame={frame} tutor={tutor} />
				</Activity>
			);
		}
		if (at !== index) return null;
		if (drill) return <DrillPage key={title + count} frame={frame} drill={drill} />;
		if (slide) return <SlidePage key={title + count} frame={frame} slide={slide} hasReplay={hasReplay} />;
		return <ColouringPage key={title + count} frame={frame} chosen={chosen} onChange={setChosen} onClear={clear} />;
	});
}
