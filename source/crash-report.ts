import {existsSync, readFileSync} from 'node:fs';
import {SourceMap} from 'node:module';

/**
 * An error's stack, with places in the bundle given as places in the source. Node's `--enable-source-maps` would do
 * the same, but reads every map at every start.
 */
export function stackOf(error: Error): string {
	return String(error.stack ?? error).replace(
		/(?<=\(|at (?:async )?)([^(\n]+\.m?js):(\d+):(\d+)/g,
		(place, file, line, column) => {
			const map = file.startsWith('file:') ? new URL(`${file}.map`) : `${file}.map`;
			if (!existsSync(map)) return place;
			const origin = new SourceMap(JSON.parse(readFileSync(map, 'utf8'))).findOrigin(Number(line), Number(column));
			if (!('fileName' in origin)) return place;
			return `${origin.fileName.replace(/^(\.\.\/)+/, '')}:${origin.lineNumber}:${origin.columnNumber}`;
		},
	);
}
