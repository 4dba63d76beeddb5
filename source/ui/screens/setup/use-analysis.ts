import {useLayoutEffect, useState} from 'react';
import type {Position} from '../../../game/position.js';
import {STUDY_SECONDS} from '../../../match/analyst.js';
import type {Analysis} from '../../../solver/verdict.js';
import {useApplication} from '../../hooks/use-application.js';

/** What is known of a position that belongs to no game. */
export function useAnalysis(position: Position | undefined): Analysis | undefined {
	const {analyst} = useApplication().services;
	const [known, setKnown] = useState<{position: Position; analysis?: Analysis}>();
	useLayoutEffect(() => {
		if (!position) return undefined;
		const read = (): void => setKnown({position, analysis: analyst.analysisOf(position)});
		const release = analyst.on('change', read).want({position, seconds: STUDY_SECONDS});
		read();
		return () => {
			analyst.off('change', read);
			release();
		};
	}, [analyst, position]);
	return known?.position === position ? known?.analysis : undefined;
}
