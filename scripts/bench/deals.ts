// How varied deals are, how the five habits fare in them, and how long one takes to appear.
import {writeFileSync} from 'node:fs';
import {join} from 'node:path';
import {pathToFileURL} from 'node:url';
import {USUAL_GRADE} from '../../source/coach/deals.js';
import {Engine} from '../../source/engine/engine.js';
import {seededRandom} from '../../source/game/choice.js';
import {GRADES, type Grade} from '../../source/game/grades.js';
import {mover, outcomeFor, type Position, play} from '../../source/game/position.js';
import {COLOUR_NAMES, type Colour, createRules} from '../../source/game/rules.js';
import {Analyst} from '../../source/match/analyst.js';
import {Dealer} from '../../source/match/dealer.js';
import {canonicalForm} from '../../source/notation/canonical-form.js';
import {CLI, freshHome, VirtualTerminal} from '../virtual-terminal.js';
import {median, report, timeText} from './measure.js';
import {computer, withHabits} from './players.js';

const DEALS = 100;
const TIMED_DEALS = 10;
const COLOURS = ['red', 'blue'] as const;

export async function deals(): Promise<void> {
	const engine = new Engine({workerFile: new URL('worker.js', pathToFileURL(CLI)), threads: 1});
	const analyst = new Analyst(engine);
	for (const vertices of [6, 7]) {
		for (const grade of GRADES) {
			for (const colour of COLOURS) await reportQuality(analyst, vertices, grade, colour);
		}
	}
	engine.close();
	for (const vertices of [6, 7, 8]) {
		for (const grade of [USUAL_GRADE, 'hard'] as const) await reportWait(vertices, grade);
	}
}

/** Each deal is the first of a run with its own seed, so the dealer's memory adds nothing to the variety. */
async function reportQuality(analyst: Analyst, vertices: number, grade: Grade, colour: Colour): Promise<void> {
	const rules = createRules({vertices});
	const starts: Position[] = [];
	for (let seed = 1; seed <= DEALS; seed++) {
		starts.push(await new Dealer(analyst, seededRandom(seed), () => []).deal({rules, grade, colour}));
	}
	const different = new Set(starts.map(start => canonicalForm(start).text)).size;
	const [habits, perfect] = [withHabits(5), computer('perfect')].map(entrant => entrant(rules, seededRandom(1)));
	const habitsWin = (position: Position): boolean =>
		position.result
			? outcomeFor(rules, position.result, colour) === 'win'
			: habitsWin(play(position, (mover(position) === colour ? habits : perfect)(position)));
	const played = median(starts.map(({ply}) => ply));
	const targets = {easy: undefined, medium: vertices === 6 ? '40 different' : undefined, hard: 'habits lose most'};
	report(
		`${DEALS} ${grade} deals for ${COLOUR_NAMES[colour]} on K${vertices}`,
		`${played} moves in, ${different} different, the habits win ${starts.filter(habitsWin).length}`,
		targets[grade],
	);
}

/** From Enter in the menu to the deal on the screen, for Blue, whose hard deals are the rarest. */
async function reportWait(vertices: number, grade: Grade): Promise<void> {
	const waits: number[] = [];
	for (let seed = 1; seed <= TIMED_DEALS; seed++) {
		const home = freshHome();
		writeFileSync(join(home, 'settings.json'), JSON.stringify({start: 'dealt', grade, vertices}));
		const sim = new VirtualTerminal(['--seed', String(seed)], {env: {SIM_HOME: home}});
		await sim.waitFor('Play second');
		const start = performance.now();
		sim.press('\r');
		await sim.waitFor('Verdicts for Blue');
		waits.push(performance.now() - start);
		await sim.close();
	}
	const figure = `median ${timeText(median(waits))}, longest ${timeText(Math.max(...waits))}`;
	report(`a ${grade} deal appears on K${vertices}`, figure, vertices < 8 ? '1 s' : undefined);
}
