import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { checkOut } from '../../support/checkout.js';
import { pythonTools } from '../../support/python-tools.js';
import { CHANGES } from '../changes.js';
import type { Ratio } from '../ratio.js';

const PR_AGENT = { 'pr-agent[github]': '0.49.0' };
const CONTEST = fileURLToPath(new URL('contest.ts', import.meta.url));

/** Downloads what the contest needs, and then holds it where there is no network but loopback. */
export async function measurePeer(scratch: string): Promise<Ratio[]> {
  const peerBin = await pythonTools(PR_AGENT, process.env.PEER_PYTHON ?? 'python3.12');
  for (const change of Object.values(CHANGES)) await checkOut(change);

  const withLoopback = ['sh', '-c', 'ip link set lo up && exec "$@"', 'sh'];
  const contest = [process.execPath, ...process.execArgv, CONTEST, scratch, peerBin];
  const { stdout } = await execa(
    'unshare',
    ['--map-root-user', '--net', ...withLoopback, ...contest],
    { stderr: 'inherit' },
  );
  return JSON.parse(stdout);
}
