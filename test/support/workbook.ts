// The least of an .xlsx file that a reader needs.
import {strToU8, zipSync} from 'fflate';

const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
/** Style 1 is a date. */
const STYLES = '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></styleSheet>';

function cellXml(value, column, row) {
	const address = `${String.fromCharCode(65 + column)}${row + 1}`;
	if (value.xml) return `<c r="${address}" ${value.xml}</c>`;
	return typeof value === 'number'
		? `<c r="${address}"><v>${value}</v></c>`
		: `<c r="${address}" t="inlineStr"><is><t>${value}</t></is></c>`;
}

function sheetXml(rows, hiddenRow) {
	const rowXml = (cells, row) =>
		`<row r="${row + 1}" hidden="${Number(row + 1 === hiddenRow)}">${cells.map((cell, at) => cellXml(cell, at, row)).join('')}</row>`;
	return `<worksheet><sheetData>${typeof rows === 'string' ? rows : rows.map(rowXml).join('')}</sheetData></worksheet>`;
}

const linkXml = (id, type, target) => `<Relationship Id="${id}" Type="${RELATIONS}/${type}" Target="${target}"/>`;

/** Each sheet is its rows of cells, or their XML. A cell may be `{xml}`, from its attributes on. */
export function workbookOf(sheets, {hiddenSheet, hiddenRow, chartSheet} = {}) {
	const names = Object.keys(sheets);
	const tabs = names.map(
		(name, at) =>
			`<sheet name="${name}" sheetId="${at + 1}" state="${name === hiddenSheet ? 'hidden' : 'visible'}" r:id="r${at}"/>`,
	);
	const links = names.map((name, at) =>
		linkXml(`r${at}`, name === chartSheet ? 'chartsheet' : 'worksheet', `sheet${at}.xml`),
	);
	const parts = [
		['[Content_Types].xml', '<Types/>'],
		['_rels/.rels', `<Relationships>${linkXml('r', 'officeDocument', 'xl/workbook.xml')}</Relationships>`],
		['xl/workbook.xml', `<workbook xmlns:r="${RELATIONS}"><sheets>${tabs.join('')}</sheets></workbook>`],
		[
			'xl/_rels/workbook.xml.rels',
			`<Relationships>${links.join('')}${linkXml('s', 'styles', 'styles.xml')}</Relationships>`,
		],
		['xl/styles.xml', STYLES],
		...names.map((name, at) => [`xl/sheet${at}.xml`, sheetXml(sheets[name], hiddenRow)]),
	];
	return zipSync(Object.fromEntries(parts.map(([path, xml]) => [path, strToU8(xml)])));
}
