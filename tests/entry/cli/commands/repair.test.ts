import { expect, it } from 'vitest';
import { codecraft } from '../../../support/cli.js';
import { temporaryDirectory } from '../../../support/directory.js';
import { ISSUE, liveIssue, STATS } from '../../../support/issues.js';

const TEXT = `# ${ISSUE.title}\r\n\r\n${ISSUE.body}\r\n`;

it.each([
  ['Markdown', TEXT],
  ['UTF-16', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ["gh's JSON", JSON.stringify(ISSUE)],
])('reads an issue saved as %s, outside any repository', async (_, content) => {
  const cwd = await temporaryDirectory({ ...STATS, 'issue.txt': content });

  const { stdout, exitCode } = await codecraft(
    ['repair', '--issue-file=issue.txt', '--format=json'],
    { cwd },
  );

  expect(exitCode).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    subject: { issue: ISSUE },
    repair: { outcome: 'located', files: [{ path: 'stats.py' }, { path: 'labels.py' }] },
  });
});

it('writes nothing to GitHub without --publish, and rejects a pull request URL as the issue', async () => {
  const { env, issueUrl, requests } = await liveIssue();

  const located = await codecraft(['repair', '--issue-url', issueUrl], { env });
  const refused = await codecraft(['repair', '--issue-url', issueUrl.replace(/3$/, '7')], { env });

  expect(located.stdout).toContain('1 average stats.py:5-7');
  expect(refused).toMatchObject({ exitCode: 2, stderr: expect.stringContaining('a pull request') });
  expect(requests.filter(({ kind, method }) => kind === 'api' && method !== 'GET')).toEqual([]);
});

it.each([
  [[], 'Give --issue-url or --issue-file'],
  [['--issue-url', 'acme/shop#3'], 'not the address of an issue'],
  [['--issue-file', 'missing.md'], 'cannot be read'],
  [['--issue-file', '-'], 'has no text'],
  [['--issue-file', 'huge.md'], 'over 1 MiB'],
  [['--issue-file', 'issue.md', '--publish'], '--publish with --issue-url'],
  [['--issue-file', 'issue.md', '--mcp-config', '{"mcpServers":{"a":{"command":"x"}}}'], 'a.tools'],
])('refuses %j', async (flags, remedy) => {
  const cwd = await temporaryDirectory({ 'issue.md': TEXT, 'huge.md': 'x'.repeat(2 ** 21) });

  const { exitCode, stderr } = await codecraft(['repair', ...flags], { cwd });

  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(remedy)]);
});
