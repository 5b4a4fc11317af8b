// A program that opens a sandbox and says where it is. With `busy`, it then starts a daemon in it
// and waits. It never disposes of the sandbox.
import { copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import { openSandbox } from '../../src/sandbox/open-sandbox.js';

const opening = await openSandbox({ confine: true, env: process.env });
if (opening.kind !== 'ready') throw new Error(opening.reason);
const { sandbox } = opening;
console.log(sandbox.workDir);

if (process.argv[2] === 'busy') {
  const script = join(sandbox.toolsDir, 'probes.py');
  await copyFile(new URL('probes.py', import.meta.url), script);
  await sandbox.run({
    argv: ['python3', script, 'daemon', '60'],
    cwd: sandbox.workDir,
    network: 'loopback',
    timeoutMs: 60_000,
  });
}
