// npm runs this before it packs or installs the project. From a new clone or a git URL, it has not always installed the
// tools that the build needs (npm/cli#8440), so this script must run without them.
import {execSync} from 'node:child_process';
import {existsSync} from 'node:fs';

// `npm pack` prints the tarball's name for scripts to read, so all else goes to standard error.
const run = command => execSync(command, {stdio: ['ignore', process.stderr, process.stderr]});

// The flags of the command that is running, such as --global, would otherwise be passed on.
if (!existsSync('node_modules/esbuild')) run('npm ci --ignore-scripts --no-global --no-dry-run --prefix .');
run('npm run build --no-global --prefix .');
