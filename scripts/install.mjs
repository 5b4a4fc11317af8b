// Runs before `npm test`, so that it is enough on a bare clone. It needs nothing installed itself.
import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';

/** @param {string} path */
function modifiedAt(path) {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

if (modifiedAt('node_modules/.package-lock.json') < modifiedAt('package-lock.json')) {
  execFileSync('npm', ['ci', '--include=dev', '--no-audit', '--no-fund'], { stdio: 'inherit' });
}
