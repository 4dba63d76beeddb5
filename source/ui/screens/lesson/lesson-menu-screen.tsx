import {type ReactNode, useState} from 'react';
import {lessonParts, randomColouring} from '../../../coach/lesson/parts.js';
import {MenuPage} from '../../components/page/menu-page.js';
import {useApplication} from '../../hooks/use-application.js';
import {useNavigation} from '../../hooks/use-navigation.js';

/** The lesson's contents, each part with one of its pictures. */
export function LessonMenuScreen(): ReactNode {
	const {random} = useApplication().services;
	const {open} = useNavigation();
	const [parts] = useState(() => lessonParts(randomColouring(random)));
	const items = parts.map(({part, title, about, pages}) => ({
		label: title,
		about: `${about} The command sim learn ${part + 1} opens it too.`,
		scene: pages.findLast(({slide}, at) => slide && at <= 4)?.slide,
		run: () => open({screen: 'lesson', part}),
	}));
	return <MenuPage title="Learn" scene={{vertices: 6, colouring: []}} items={items} />;
}
