import {highest} from '../game/choice.js';
import {type Edge, endsOf, type Vertex} from '../game/edges.js';
import {legalEdges, mover, type Position} from '../game/position.js';
import {COLOUR_NAMES} from '../game/rules.js';
import {type Analysis, bestEdges, positionOutcome} from '../solver/verdict.js';
import {capitalised, edgesText} from '../text/wording.js';
import {type Habit, type HabitWords, habitLead, habitName, habitStages, hasHabits, rivalOf} from './habits.js';
import {habitChoice, type Lit, reasonFor, reasonText, surestHabit} from './reason.js';

/** What a hint says, the habit that it names, and what it lights on the board. */
export type HintStep = {readonly text: string; readonly habit: Habit | null; readonly lit: Lit};

/** A hint in two steps: a `nudge` that leaves the edge to be found, and then the edge with its reason. */
export type Hint = {readonly edge: Edge; readonly nudge: HintStep; readonly answer: HintStep};

const MOST_CHOICES_NAMED = 5;

/** For a game that is not over. The nudge is a habit where the solver agrees with the habits, and otherwise a dot. */
export function hintFor(position: Position, analysis: Analysis, words: HabitWords = 'named'): Hint {
	const sure = surestHabit(position, analysis);
	const edge = sure === undefined ? bestEdges(analysis)[0] : habitChoice(position, analysis);
	const nudge = sure === undefined ? dotNudge(position, edge, analysis, words) : habitNudge(position, sure, words);
	const reason = reasonFor(position, edge, analysis, words);
	return {edge, nudge, answer: {text: reasonText(reason), habit: reason.habit, lit: reason.lit}};
}

/** The question that a habit asks of the edges that those before it have kept. */
function habitNudge(position: Position, habit: Habit | 0, words: HabitWords): HintStep {
	if (habit === 0) {
		const lit = litAmong(position, habitStages(position)[0], []);
		return {text: `${habitLead(position, 1, words)}, though here every safe edge wins.`, habit: 1, lit};
	}
	const rival = rivalOf(position);
	const choices = habitStages(position)[habit - 1];
	const which =
		choices.length > MOST_CHOICES_NAMED
			? `of the ${words === 'named' ? 'edges that the earlier habits keep' : 'empty edges that are lit'}, which`
			: `which of ${edgesText(position.rules.vertices, choices, 'and', MOST_CHOICES_NAMED)}`;
	const text = [
		`look for an edge that ${COLOUR_NAMES[rival]} could use, and that costs you as little as you can.`,
		`${which} joins the ends of a chain of three ${rival} edges?`,
		`${which} touches a dot where you have no edge?`,
		`${which} touches the most coloured edges?`,
		`${which} touches the most ${mover(position)} edges?`,
	][habit - 1];
	return {
		text: words === 'named' ? `${habitName(position, habit)}: ${text}` : capitalised(text),
		habit,
		lit: litAmong(position, choices, []),
	};
}

/** The coloured edges stay lit, since the choice is made by them. */
function litAmong({colouring}: Position, choices: readonly Edge[], vertices: Vertex[]): Lit {
	return {edges: [...choices, ...colouring.flatMap((colour, edge) => (colour ? edge : []))], vertices};
}

function dotNudge(position: Position, edge: Edge, analysis: Analysis, words: HabitWords): HintStep {
	const {rules} = position;
	const vertex = hintedVertex(position, edge);
	const outcome = positionOutcome(analysis);
	const lead =
		outcome === 'loss'
			? 'Every edge loses to best play. To hold out, look'
			: outcome === 'win' && hasHabits(rules) && words === 'named'
				? 'The habits are not enough here. Look'
				: 'Look';
	return {text: `${lead} at dot ${vertex}.`, habit: null, lit: litAmong(position, edgesAt(position, vertex), [vertex])};
}

/** The end of an edge that leaves the most to find out. */
function hintedVertex(position: Position, edge: Edge): Vertex {
	return highest(endsOf(position.rules.vertices, edge), end => edgesAt(position, end).length)[0];
}

function edgesAt(position: Position, vertex: Vertex): Edge[] {
	return legalEdges(position).filter(edge => endsOf(position.rules.vertices, edge).includes(vertex));
}
