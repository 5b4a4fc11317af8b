// Runs CodeCraft and pr-agent on the same pull requests, and prints the ratios as JSON.
import { join } from 'node:path';
import { execa } from 'execa';
import { median } from '../../support/median.js';
import { CHANGES } from '../changes.js';
import type { Ratio } from '../ratio.js';
import { repeat } from '../timing.js';
import { type Outcome, runCodeCraft, runPeer, withoutDownloads } from './contestants.js';
import { startGitHub } from './github.js';
import { hostChange, pushTo, suspectsIn } from './hosted-change.js';
import { MODEL_SECONDS } from './model.js';

const COUNT_TOKENS = `import sys, tiktoken
print(len(tiktoken.get_encoding("o200k_base").encode_ordinary(sys.stdin.read())))`;

const [scratch = '', peerBin = ''] = process.argv.slice(2);

async function tokensOf({ prompts }: Outcome): Promise<number> {
  const { stdout } = await execa(join(peerBin, 'python'), ['-c', COUNT_TOKENS], {
    input: prompts.join('\n'),
    env: withoutDownloads(peerBin),
  });
  return Number(stdout);
}

async function contest(size: keyof typeof CHANGES): Promise<Ratio[]> {
  const change = await hostChange(scratch, CHANGES[size]);
  const files = `${change.files.length} files`;
  const peer = await runPeer(await startGitHub(change), peerBin, scratch);
  const runs = await repeat(3, async () => runCodeCraft(await startGitHub(change)));
  const ours = median(runs.map(({ seconds }) => seconds));
  const ratios: Ratio[] = [
    { measure: `Wall time, ${files}`, unit: 's', ours, theirs: peer.seconds, target: 0.4 },
  ];

  const github = await startGitHub(change);
  const first = await runCodeCraft(github);
  if (size === 'medium') {
    const measure = `Wall time, ${files}, against two model calls`;
    ratios.push({ measure, unit: 's', ours, theirs: 2 * MODEL_SECONDS, target: 1.3 });
  }
  ratios.push({
    measure: `GitHub API calls, ${files}`,
    unit: 'calls',
    ours: first.apiCalls,
    theirs: peer.apiCalls,
    target: size === 'medium' ? 0.1 : undefined,
  });
  // pr-agent reads only part of the large change, so its tokens are no yardstick there.
  if (size === 'large') return ratios;

  const quick = await runCodeCraft(await startGitHub(change), '--depth=quick');
  github.change = await pushTo(change, suspectsIn(change)[0]?.path ?? '');
  const second = await runCodeCraft(github);
  const theirs = await tokensOf(peer);
  const readings = [
    { outcome: first, how: '' },
    { outcome: quick, how: ', `quick`', target: 0.4 },
    { outcome: second, how: ', a one-file second push', target: 0.15 },
  ];
  for (const { outcome, how, target } of readings) {
    const measure = `Prompt tokens, ${files}${how}`;
    ratios.push({ measure, unit: 'tokens', ours: await tokensOf(outcome), theirs, target });
  }
  return ratios;
}

const ratios = [await contest('small'), await contest('medium'), await contest('large')];
console.log(JSON.stringify(ratios.flat()));
