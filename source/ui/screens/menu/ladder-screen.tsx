import {type ReactNode, useCallback, useState} from 'react';
import {HABITS} from '../../../coach/habits.js';
import {isBeyondHabits, nextRung, RUNGS, recordText, rungRules, rungText} from '../../../coach/ladder.js';
import {WINNING_PART} from '../../../coach/lesson/parts.js';
import {levelName} from '../../../coach/opponent.js';
import {PuzzleMaker} from '../../../coach/puzzles.js';
import {samplePosition} from '../../../coach/sample-position.js';
import {sceneOf} from '../../../draw/scene.js';
import {createRules, type Rules} from '../../../game/rules.js';
import {Match} from '../../../match/match.js';
import {type Weakness, weakestHabit} from '../../../match/mistakes.js';
import type {Opening} from '../../../match/mode.js';
import {dealForRung, onRung, openRatedGames} from '../../../match/modes.js';
import type {Progress} from '../../../match/progress.js';
import {type LevelRecord, recordAgainst, recordsByBoard, tallyText} from '../../../match/record.js';
import {resumePosition} from '../../../storage/game-library.js';
import {boardText, countText} from '../../../text/wording.js';
import {type MenuItem, MenuPage} from '../../components/page/menu-page.js';
import {useApplication, useChanging, useStored} from '../../hooks/use-application.js';
import {type Navigation, useNavigation} from '../../hooks/use-navigation.js';
import type {PropsOf} from '../../routes.js';
import {RECORD_COLUMNS, RecordPanel} from './record-panel.js';

const TERMS = 'You are Blue, with no verdicts, hints or take-backs.';

/** The rungs, any of which may be tried, beside the player's record and above what most needs practice. */
export function LadderScreen({least = 1}: PropsOf<'ladder'>): ReactNode {
	const {services} = useApplication();
	const {open} = useNavigation();
	const progress = useChanging(services.progress, 'state');
	const [maker] = useState(() => new PuzzleMaker());
	const stored = useStored(
		useCallback(() => {
			const hardRung = lostRungBeyondHabits(services.progress);
			return {
				hardRung,
				begun: openRatedGames(services),
				// It has recent games solved again, so it is found only where it will be shown.
				weakness: hardRung ? undefined : weakestHabit(services, maker),
				boards: recordsByBoard(services.progress),
			};
		}, [services, maker]),
	);
	if (!stored) return null;
	const {boards, hardRung} = stored;
	const play = (opening: Opening): void => open({screen: 'game', match: new Match(services, opening)});

	const rungs = RUNGS.map(([vertices, level], index): MenuItem => {
		const rung = index + 1;
		const saved = stored.begun.get(rung);
		const position = saved ? resumePosition(saved.game) : samplePosition(createRules({vertices}));
		const isWon = rung <= progress.rungs;
		const standing = isWon ? 'You have won this rung.' : 'A win here counts for the rungs below too.';
		const record = recordAgainst(boards, position.rules, level);
		const about = [
			saved ? `Your game is unfinished: ${rungText(rung)}.` : standing,
			record ? aboutRecord(record, position.rules) : TERMS,
		];
		return {
			label: `${isWon ? '★' : ' '} Rung ${rung}`,
			value: saved ? `go on, move ${position.ply + 1}` : rungText(rung),
			about: about.filter(Boolean).join(' '),
			scene: sceneOf(position),
			run: () => play(onRung(services, rung)),
		};
	});
	const next = nextRung(progress);
	// An unfinished game comes first, unless its rung has been won since.
	const first = [...stored.begun.keys()].find(rung => rung >= next) ?? Math.max(least, next);
	const advice = hardRung
		? practiceByDeals(hardRung, () => play(dealForRung(services, hardRung)))
		: practice(stored.weakness, open);
	return (
		<MenuPage
			// A new key moves the highlight to the next rung after a game.
			key={`${first} ${progress.rungs}`}
			title="Ladder"
			headline={`${progress.rungs} of ${RUNGS.length} rungs. ${recordText(progress)}`}
			panel={({columns, rows}) =>
				boards.length > 0 && columns >= RECORD_COLUMNS ? <RecordPanel {...{boards, rows}} /> : undefined
			}
			scene={sceneOf(samplePosition(createRules()))}
			items={[...rungs, {...advice, label: 'Practise', startsGroup: true}]}
			first={rungs[first - 1].label}
		/>
	);
}

/** The rung of the last rated game, if that was lost on a board where the habits are not enough. */
function lostRungBeyondHabits(progress: Progress): number | undefined {
	const {rung, won} = progress.trials().findLast(trial => trial.rung) ?? {};
	return rung && !won && isBeyondHabits(rung) ? rung : undefined;
}

function aboutRecord({level, sitting, total}: LevelRecord, rules: Rules): string {
	const helped = total.helpedWins > 0 ? ` (${countText(total.helpedWins, 'win')} with help)` : '';
	const rival = `${levelName(level, rules)} on ${boardText(rules)}`;
	return `Against ${rival}: ${tallyText(total)}${helped}. This sitting: ${tallyText(sitting)}.`;
}

function practiceByDeals(rung: number, run: () => void): Omit<MenuItem, 'label'> {
	const rules = rungRules(rung);
	return {
		value: `deals on ${rules.vertices} dots`,
		about: `The five habits are not enough on ${boardText(rules)}, so learn that board from the end. Press Enter for an easy deal, which starts late and can be won.`,
		run,
	};
}

function practice(weakness: Weakness | undefined, open: Navigation['open']): Omit<MenuItem, 'label'> {
	if (!weakness) {
		return {
			value: 'the five habits',
			about: 'When your mistakes break a habit, it shows here with drills. Until then, this opens the lesson.',
			run: () => open({screen: 'lesson', part: WINNING_PART}),
		};
	}
	const {habit, count, mistakes} = weakness;
	return {
		value: HABITS[habit - 1].name,
		about: `You broke habit ${habit} in ${count} of your ${countText(mistakes, 'recent mistake')}. Press Enter for drills on it.`,
		run: () => open({screen: 'drills', habit}),
	};
}
