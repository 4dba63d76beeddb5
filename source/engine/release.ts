/**
 * Frees the tables that this thread has let go of. V8 leaves shared memory out when it decides whether to collect, so
 * they would pile up, one for each change of board. Node has no plainer way to ask for a collection.
 */
export function releaseOldTables(): void {
	process.getBuiltinModule('node:v8').setFlagsFromString('--expose-gc');
	process.getBuiltinModule('node:vm').runInNewContext('gc')();
}
