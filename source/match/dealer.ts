import {type DealRequest, isDeal, randomStart, whyNoDeals} from '../coach/deals.js';
import {highest, type Random} from '../game/choice.js';
import {InputError} from '../game/input-error.js';
import type {Position} from '../game/position.js';
import {COLOUR_NAMES} from '../game/rules.js';
import {canonicalForm} from '../notation/canonical-form.js';
import {provenCount} from '../solver/verdict.js';
import {boardText, countText} from '../text/wording.js';
import type {Analyst} from './analyst.js';

const MOST_TRIES = 1000;
const MOST_SECONDS = 30;
const SECONDS_A_TRY = 3;
/** After so many tries the search moves on by a turn, since a small board has few early deals. */
const TRIES_A_TURN = 100;
/** None of the last so many deals comes again, under any numbering of the dots, while there is another. */
const DEALS_REMEMBERED = 20;
/** Some rules have only a few deals. After meeting so many recent ones, the search settles for the oldest of them. */
const MOST_REPEATS = 30;

export type DealListener = {
	onDeal(start: Position): void;
	/** The sentence says why there is no deal. */
	onFailure(sentence: string): void;
	/** Called each second, with a sentence that shows how the search goes. */
	onProgress?(sentence: string): void;
};

type Search = {isCancelled: boolean};

/** Finds deals, by asking the solver about one random start after another. */
export class Dealer {
	/** The newest first, each in the form that all its relabellings share. */
	private recent: string[] | undefined;

	/** `earlierDeals` gives the deals of earlier runs that are not to come again, the newest first. */
	constructor(
		private readonly analyst: Analyst,
		private readonly random: Random,
		private readonly earlierDeals: () => Position[],
	) {}

	/** The listener hears nothing before this returns, nor once the function that it gives has been called. */
	search(request: DealRequest, listener: DealListener): () => void {
		const search = {isCancelled: false};
		let seconds = 0;
		const report = (): void => listener.onProgress?.(`Looking for a deal: ${countText(++seconds, 'second')} so far.`);
		const timer = setInterval(report, 1000);
		this.find(request, search).then(start => {
			clearInterval(timer);
			if (search.isCancelled) return;
			if (!start) return listener.onFailure(this.whyNoneFound(request));
			this.recent = [canonicalForm(start).text, ...this.recentDeals()];
			listener.onDeal(start);
		});
		return () => {
			clearInterval(timer);
			search.isCancelled = true;
		};
	}

	/** For a caller that can only wait. It rejects with an `InputError` if there is no deal. */
	deal(request: DealRequest, onProgress?: DealListener['onProgress']): Promise<Position> {
		return new Promise((onDeal, reject) => {
			this.search(request, {onDeal, onProgress, onFailure: sentence => reject(new InputError(sentence))});
		});
	}

	private async find(request: DealRequest, search: Search): Promise<Position | undefined> {
		if (whyNoDeals(request.rules)) return undefined;
		const deadline = performance.now() + 1000 * MOST_SECONDS;
		const repeats: Position[] = [];
		let tries = 0;
		const isSpent = (): boolean =>
			tries >= MOST_TRIES || repeats.length >= MOST_REPEATS || performance.now() >= deadline;
		const ageOf = (start: Position): number => this.recentDeals().indexOf(canonicalForm(start).text);
		// A start that the solver cannot finish moves the search on by a turn too, where proofs are shorter.
		for (let unproven = 0; !search.isCancelled && !isSpent(); tries++) {
			const position = randomStart(request, this.random, Math.floor(tries / TRIES_A_TURN) + unproven);
			if (!position) continue;
			await this.analyst.study({position, seconds: SECONDS_A_TRY});
			const analysis = this.analyst.analysisOf(position);
			if (!analysis) break;
			if (provenCount(analysis) < analysis.verdicts.size) unproven++;
			else if (isDeal(position, analysis, request.grade)) {
				if (ageOf(position) < 0) return position;
				repeats.push(position);
			}
		}
		return highest(repeats, ageOf)[0];
	}

	private recentDeals(): string[] {
		this.recent ??= this.earlierDeals().map(start => canonicalForm(start).text);
		return this.recent.slice(0, DEALS_REMEMBERED);
	}

	private whyNoneFound({rules, grade, colour}: DealRequest): string {
		const notFound = `No ${grade} deal for ${COLOUR_NAMES[colour]} was found on ${boardText(rules)}.`;
		return whyNoDeals(rules) ?? this.analyst.state.failure ?? `${notFound} Try the other side, or another board.`;
	}
}
