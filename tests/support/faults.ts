import fc from 'fast-check';
import type { Fault, RecordedRequest } from './github/listener.js';
import type { LoopbackGitHub } from './github/server.js';

const FAULTS = fc.record({
  respond: fc.constantFrom<Fault['respond']>('drop', { status: 500 }, { status: 502 }),
  when: fc.constantFrom<Fault['when']>('before', 'after'),
  // Three outlast the client's retries.
  times: fc.constantFrom(1, 3, 3),
});

/** A seeded fault for the call that stood at `index` in a run with none. */
export function faultAt(calls: readonly RecordedRequest[], index: number, seed = 1): Fault {
  const patternOf = ({ method, path }: RecordedRequest) =>
    `^${method} ${path.replace(/\b[0-9a-f]{40}\b|\b\d{4}\b/g, '\\w+')}$`;
  const patterns = calls.map(patternOf);
  const skip = patterns.slice(0, index).filter((pattern) => pattern === patterns[index]).length;
  const [fault] = fc.sample(FAULTS, { seed: seed * 1000 + index, numRuns: 1 });
  return { respond: 'drop', ...fault, skip, match: new RegExp(patterns[index] ?? '') };
}

/** All that people see, less commit ids and the hidden state, which hold the time of day. */
export async function endStateOf(github: LoopbackGitHub) {
  const timeless = (text = '') =>
    text
      .replace(/<!-- codecraft:state .* -->/, '')
      .replaceAll(github.url, '')
      .replace(/\b[0-9a-f]{40}\b|`[0-9a-f]{7}`/g, 'COMMIT');
  const commits = (await github.git('log', '--format=%H', github.headSha())).split('\n');
  return {
    branch: await github.git('log', '--format=%T %s', github.headSha()),
    comments: github.issueComments().map(({ body }) => timeless(body)),
    threads: github.inlineComments().map(({ id, path, line, body }) => ({
      path,
      line,
      body: timeless(body),
      by: github.resolverOf(id),
    })),
    reviews: github.reviews().length,
    checks: github
      .checkRuns()
      .map(
        ({ head_sha, conclusion, output }) =>
          `${commits.indexOf(head_sha)} ${conclusion} ${output?.title}`,
      )
      .sort(),
  };
}
