// Writes the XML of pictures and the HTML of worksheets.
export type Attributes = Readonly<Record<string, string | number>>;

/** `content` is markup: text from outside goes through `escapeXml` first. */
export function tag(name: string, attributes: Attributes, content?: string): string {
	const pairs = Object.entries(attributes).map(
		([key, value]) => ` ${key}="${typeof value === 'number' ? round(value) : escapeXml(value)}"`,
	);
	return content === undefined ? `<${name}${pairs.join('')}/>` : `<${name}${pairs.join('')}>${content}</${name}>`;
}

/** XML has no way to write most control characters, so they are replaced. */
export function escapeXml(text: string): string {
	return text
		.replace(/[&<>"']/g, character => `&#${character.charCodeAt(0)};`)
		.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd');
}

export function round(value: number): number {
	return Math.round(100 * value) / 100;
}
