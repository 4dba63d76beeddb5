import {type ReactNode, useState} from 'react';
import {dailyNumber, dateText, dayOf} from '../../../coach/daily.js';
import {PUZZLE_BOARDS, type PuzzleKind} from '../../../coach/puzzles.js';
import {samplePosition} from '../../../coach/sample-position.js';
import {sceneOf} from '../../../draw/scene.js';
import {cycle} from '../../../game/choice.js';
import {GRADES} from '../../../game/grades.js';
import {createRules} from '../../../game/rules.js';
import {type DailyStatus, daysInARowText} from '../../../match/daily.js';
import {boardText} from '../../../text/wording.js';
import {type MenuItem, MenuPage} from '../../components/page/menu-page.js';
import {useDaily} from '../../hooks/use-daily.js';
import {useNavigation} from '../../hooks/use-navigation.js';

export function PuzzleMenuScreen(): ReactNode {
	const {open} = useNavigation();
	const [kind, setKind] = useState<PuzzleKind>({});
	const {grade, vertices} = kind;
	const status = useDaily(kind);
	if (!status) return null;
	const items: MenuItem[] = [
		{
			label: 'Solve puzzles',
			about: 'Find the winning edge, and build a streak.',
			run: () => open({screen: 'puzzle', kind}),
		},
		{
			label: "Today's puzzle",
			value: `  ${dailyNumber(status.daily.day)}${status.solution ? ', solved' : ''}`,
			about: aboutDaily(status),
			run: () => open({screen: 'puzzle', kind, day: dayOf(new Date())}),
		},
		{
			label: 'Your mistakes',
			about: 'Find the wins that you threw away in your own games.',
			run: () => open({screen: 'mistakes'}),
		},
		{
			label: 'Grade',
			startsGroup: true,
			value: grade ?? 'rises as you win',
			about: 'How hard the puzzles are. Unless you choose, they get harder after three in a row.',
			change: step => setKind({vertices, grade: cycle([undefined, ...GRADES], grade, step)}),
		},
		{
			label: 'Board',
			value: vertices ? boardText(createRules({vertices})) : 'either',
			about: 'Six dots or seven. With either, easy puzzles are on six.',
			change: step => setKind({grade, vertices: cycle([undefined, ...PUZZLE_BOARDS], vertices, step)}),
		},
	];
	return <MenuPage title="Puzzles" scene={sceneOf(samplePosition(createRules({vertices})))} items={items} />;
}

function aboutDaily(status: DailyStatus): string {
	const {daily, isDayDone, daysInARow} = status;
	const run = `You are on ${daysInARowText(status)}${isDayDone ? '' : ', so keep it up today'}.`;
	const about = `The puzzle for ${dateText(daily.day)}, the same for everyone.`;
	return [about, daysInARow > 0 && run, 'Each grade and board has its own.'].filter(Boolean).join(' ');
}
