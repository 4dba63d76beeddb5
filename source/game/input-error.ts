export type InputErrorDetails = {
	/** The line of the text that holds the fault, from 1. */
	readonly line?: number;
	/** A way out that only the command line offers, such as a flag. */
	readonly advice?: string;
};

/** Input that the user can mend. Its message joins its fields: `Line 2: reason (advice).` */
export class InputError extends Error {
	override readonly name = 'InputError';
	readonly line: number | undefined;
	readonly advice: string | undefined;

	/** `reason` is one plain sentence that names the cause. */
	constructor(
		readonly reason: string,
		{line, advice}: InputErrorDetails = {},
	) {
		const sentence = advice ? `${reason.replace(/\.$/, '')} (${advice}).` : reason;
		super(line === undefined ? sentence : `Line ${line}: ${sentence}`);
		this.line = line;
		this.advice = advice;
	}

	/** The same fault on another line, for a caller that knows where the text came from. */
	at(line: number): InputError {
		return new InputError(this.reason, {line, advice: this.advice});
	}
}
