// How well the computer plays and judges.

import {RUNGS} from '../../source/coach/ladder.js';
import {seededRandom} from '../../source/game/choice.js';
import {endsOnOwnTriangle} from '../../source/game/kinds.js';
import {emptyPosition, play} from '../../source/game/position.js';
import {createRules, VARIANTS} from '../../source/game/rules.js';
import {LEVELS} from '../../source/game/seats.js';
import {evaluateRoom} from '../../source/solver/estimate/hand-made.js';
import {contextFor} from '../../source/solver/search/context.js';
import {Solver} from '../../source/solver/solver.js';
import {positionOutcome} from '../../source/solver/verdict.js';
import {countText} from '../../source/text/wording.js';
import {playMatch, share} from './matches.js';
import {report} from './measure.js';
import {computer, greedy, lookahead, randomSafe, withHabits} from './players.js';

const GAMES = 60;
/** As in the game. */
const MOVE_SECONDS = 1;
const TARGETS: Readonly<Record<string, string>> = {'K12 greedy': '95%', 'K12 lookahead': '70%'};
const LADDER_GAMES: Readonly<Record<number, number>> = {6: 4000, 7: 1000, 8: 300};
/** The most that Blue may win against the top level, with no habit, one and two. */
const LADDER_TARGETS: Readonly<Record<number, string[]>> = {6: ['1%', '10%', '10%'], 7: ['3%'], 8: ['3%']};

export function levels(): void {
	const rules = createRules();
	for (const [index, weaker] of LEVELS.entries()) {
		for (const stronger of LEVELS.slice(index + 1)) {
			report(
				`K6, ${stronger} against ${weaker}`,
				share(playMatch(computer(stronger), computer(weaker), {rules, games: 1000}).win, 1000),
			);
		}
	}
	for (const variant of VARIANTS.filter(each => !endsOnOwnTriangle(each))) {
		for (const [index, stronger] of LEVELS.slice(1).entries()) {
			const {win} = playMatch(computer(stronger), computer(LEVELS[index]), {rules: createRules(variant), games: 1000});
			report(`${variant.name}, ${stronger} against ${LEVELS[index]}`, share(win, 1000));
		}
	}
}

/** How often a Blue with few habits wins each rung of the ladder. No figure should rise from rung to rung of a board. */
export function ladder(): void {
	for (const [vertices, level] of RUNGS) {
		const plan = {rules: createRules({vertices}), games: LADDER_GAMES[vertices], seat: 1};
		for (const habits of [0, 1, 2]) {
			const {win} = playMatch(withHabits(habits), computer(level, {seconds: MOVE_SECONDS}), plan);
			const target = level === 'perfect' ? LADDER_TARGETS[vertices][habits] : undefined;
			report(`K${vertices}, ${level}: Blue's wins with ${countText(habits, 'habit')}`, share(win, plan.games), target);
		}
	}
}

export function strengthOn(vertices: number): void {
	for (const [name, rival] of Object.entries({greedy, lookahead})) {
		const {win} = playMatch(computer('perfect'), rival, {rules: createRules({vertices}), games: GAMES});
		report(`K${vertices}, against ${name}`, share(win, GAMES), TARGETS[`K${vertices} ${name}`]);
	}
}

export function learning(): void {
	const plan = {rules: createRules({vertices: 12}), games: GAMES, opening: 4};
	report(
		'K12, learned against hand-made',
		share(playMatch(computer('perfect'), computer('perfect', {evaluate: evaluateRoom}), plan).win, GAMES),
	);
}

/**
 * Training solves positions with up to 19 live edges, in games of its own. These have 20 to 26, and come from other
 * games: half their moves are the hand-made score's choice, and half are random.
 */
export function accuracy(): void {
	const POSITIONS = 1000;
	const rules = createRules({vertices: 10});
	const random = seededRandom(2);
	const solver = new Solver();
	const rankers = {learned: contextFor(rules), 'hand-made': contextFor(rules, evaluateRoom)};
	const wander = randomSafe(rules, random);
	const right = {learned: 0, 'hand-made': 0};
	for (let count = 0; count < POSITIONS; ) {
		const {board} = rankers['hand-made'];
		let position = emptyPosition(rules);
		while (!position.result && board.load(position).liveCount() > 22 + (count % 5)) {
			position = play(
				position,
				(random() < 0.5 ? rankers['hand-made'].rank(board.turn)[0]?.edge : undefined) ?? wander(position),
			);
		}
		if (position.result || board.liveCount() < 20) continue;
		count++;
		const wins = positionOutcome(solver.analyse(position, {goal: 'outcome'})) === 'win';
		for (const name of ['learned', 'hand-made'] as const) {
			if (rankers[name].value(rankers[name].board.load(position).turn) > 0 === wins) right[name]++;
		}
	}
	for (const [name, count] of Object.entries(right))
		report(`K10, solved positions called right, ${name}`, share(count, POSITIONS));
}

export function three(): void {
	const rules = createRules({players: 3});
	for (const [level, games] of [
		['medium', 600],
		['hard', 600],
		['perfect', 90],
	] as const) {
		const {loss} = playMatch(computer(level), randomSafe, {rules, games});
		report(`K17, ${level} among two random: losses`, share(loss, games), 'far under 33%');
	}
}
