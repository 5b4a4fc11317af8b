import { join } from 'node:path';
import { expect, it } from 'vitest';
import { listRules } from '../../../src/commands/rules/list-rules.js';
import { CLEAN_ENV } from '../../support/analysis.js';
import { temporaryDirectory } from '../../support/directory.js';
import { createRepository } from '../../support/repository.js';
import { textOf } from '../output-text.js';

async function rulesFor(filter: string) {
  return listRules(filter, { repoPath: await temporaryDirectory() }, CLEAN_ENV);
}

it("lists the repository's own rules too, from any of its folders, and as plain text", async () => {
  const { path } = await createRepository({
    '.codecraft.yml':
      'rules:\n  - id: no-print\n    pattern: print\n    message: "Use \\e[2Jthe log. Always."\n',
    'src/app.py': '',
  });

  const text = textOf(await listRules('', { repoPath: join(path, 'src') }, CLEAN_ENV));

  expect(text).toMatch(/^custom\/no-print +medium +quality +any +Use \\u001b\[2Jthe log$/m);
  expect(text).toMatch(/^ruff\/F821 +high +logic +python +Undefined name$/m);
});

it('explains the rule that an id names, in any letter case', async () => {
  const text = textOf(await rulesFor('RUFF/f821'));

  expect(text).toContain('NameError');
  expect(text).toMatch(/Flagged\n.*sum\(itmes\)\n\nAllowed\n.*sum\(items\)/s);
});

it('keeps the rules that match every word, and tells Java from JavaScript', async () => {
  const { rules } = (await rulesFor('java injection')).data;

  expect(rules.length).toBeGreaterThan(0);
  expect(rules.filter(({ id }) => !/^java\//.test(id))).toEqual([]);
});

it('suggests the nearest id when nothing matches', async () => {
  await expect(rulesFor('secret/githb-token')).rejects.toMatchObject({
    kind: 'usage',
    remedy: 'Did you mean `secret/github-token`?',
  });
});
