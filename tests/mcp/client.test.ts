import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { repairLocally } from '../support/issues.js';
import { callTools, httpError } from '../support/model-server.js';

const SERVER = fileURLToPath(new URL('../support/mcp-search-server.mjs', import.meta.url));

it('gives the explorer the named tools of a real server, and the server only its own secret', async () => {
  const mcpServers = {
    hub: {
      command: process.execPath,
      args: [SERVER],
      // biome-ignore lint/suspicious/noTemplateCurlyInString: the file's own way to name a variable.
      env: { SEARCH_PASS: '${HUB_PASS}' },
      tools: ['search_code', 'search_issues'],
    },
    gone: { command: '/nonexistent/server', tools: ['anything'] },
  };
  const calls = callTools(
    ['hub_search_code', { query: 'ratio' }],
    ['hub_search_code', { query: 'average' }],
    ['hub_search_code', { query: 3 }],
  );

  const { report, requests } = await repairLocally(
    { explorer: [calls, httpError(400, 'That is enough.')] },
    { mcpConfig: JSON.stringify({ mcpServers }), env: { HUB_PASS: 'x7Kq9mZ2pL4vR8tW' } },
  );

  expect(requests[0]?.tools).toEqual([
    'read',
    'search',
    'outline',
    'history',
    'hub_search_code',
    'submit',
  ]);
  expect(requests[1]?.prompt).toMatch(
    /> ratio is in stats\.py\. I hold \[REDACTED\] and no key\..*> average is in.*The tool failed/s,
  );
  expect(
    report.skipped.filter(({ incomplete }) => !incomplete).map(({ reason }) => reason),
  ).toEqual([
    expect.stringContaining('has no tool `search_issues`'),
    expect.stringContaining('`gone` could not be used'),
  ]);
});
