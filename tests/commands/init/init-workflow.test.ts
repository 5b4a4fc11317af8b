import { mkdir, readdir, readFile, symlink } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { type InitOptions, initWorkflow } from '../../../src/commands/init/init-workflow.js';
import { renderWorkflowFile, WORKFLOW_PATH } from '../../../src/commands/init/workflow-template.js';
import { ACTION_INPUTS } from '../../../src/config/action-inputs.js';
import { CLEAN_ENV } from '../../support/analysis.js';
import { type Files, temporaryDirectory } from '../../support/directory.js';
import { runGit } from '../../support/repository.js';
import { readProjectFile } from '../../support/workflow.js';
import { textOf } from '../output-text.js';

function initIn(repoPath: string, flags: Partial<InitOptions> = {}) {
  return initWorkflow({ provider: 'gemini', repoPath, ...flags }, CLEAN_ENV);
}

async function newRepository(files: Files = {}) {
  const root = await temporaryDirectory(files);
  await runGit(root, 'init', '--quiet');
  return root;
}

it("writes the README's workflow at the root, and says which secret to set", async () => {
  const root = await newRepository({ 'src/app.py': '' });

  const answer = await initIn(join(root, 'src'));

  const written = await readFile(join(root, WORKFLOW_PATH), 'utf8');
  const readme = await readFile(new URL('../../../README.md', import.meta.url), 'utf8');
  expect(readme).toContain(`# ${WORKFLOW_PATH}\n${written}\`\`\``);
  expect(textOf(answer)).toContain('gh secret set GEMINI_API_KEY');
  expect(textOf(answer)).toMatch(/org\/codecraft-action@v1.*is\s+a\s+placeholder.*OWNER\/REPO/s);
  expect(readme).toMatch(/`org\/codecraft-action@v1` is a placeholder.*OWNER\/REPO/);
});

it('writes the first workflow of the README and the first page with --minimal', async () => {
  const root = await newRepository();

  const answer = await initIn(root, { minimal: true, provider: 'none' });

  const written = await readFile(join(root, WORKFLOW_PATH), 'utf8');
  for (const page of ['README.md', 'docs/getting-started.md']) {
    const [, first] = /```yaml\n(.*?)```/s.exec(readProjectFile(page)) ?? [];
    expect(first).toBe(`# ${WORKFLOW_PATH}\n${written}`);
  }
  expect(textOf(answer)).toMatch(/without\s+--minimal/);
});

it.each([
  ['groq', { 'groq-api-key': `\${{ secrets.GROQ_API_KEY }}` }],
  ['openai', { 'openai-api-key': `\${{ secrets.OPENAI_API_KEY }}` }],
  ['none', undefined],
] as const)('passes the key of %s as an input that the Action has', (provider, inputs) => {
  for (const minimal of [true, false]) {
    const { steps } = parse(renderWorkflowFile(provider, { minimal })).jobs.review;
    expect(steps.at(-1).with).toEqual(inputs);
  }
  expect(Object.keys(ACTION_INPUTS)).toEqual(expect.arrayContaining(Object.keys(inputs ?? {})));
});

it('replaces a workflow only with --force', async () => {
  const root = await newRepository({ [WORKFLOW_PATH]: 'mine' });

  await expect(initIn(root)).rejects.toMatchObject({ code: 'workflow-exists' });
  expect(await readFile(join(root, WORKFLOW_PATH), 'utf8')).toBe('mine');

  await initIn(root, { force: true });
  expect(await readFile(join(root, WORKFLOW_PATH), 'utf8')).toBe(renderWorkflowFile('gemini'));
});

it.each(['.github', '.github/workflows'])(
  'does not follow the symlink %s out of the repository',
  async (name) => {
    const [root, outside] = [await newRepository(), await temporaryDirectory()];
    await mkdir(dirname(join(root, name)), { recursive: true });
    await symlink(outside, join(root, name));

    await expect(initIn(root, { force: true })).rejects.toMatchObject({
      code: 'link-leaves-repository',
    });
    expect(await readdir(outside)).toEqual([]);
  },
);

it('replaces a workflow that is a link, and leaves its target alone', async () => {
  const root = await newRepository({ '.github/workflows/ci.yml': '' });
  const target = join(await temporaryDirectory({ notes: 'mine' }), 'notes');
  await symlink(target, join(root, WORKFLOW_PATH));

  await initIn(root, { force: true });

  expect(await readFile(target, 'utf8')).toBe('mine');
  expect(await readFile(join(root, WORKFLOW_PATH), 'utf8')).toBe(renderWorkflowFile('gemini'));
});

it('explains when the folder is not a repository, or a file blocks the path', async () => {
  await expect(initIn(await temporaryDirectory())).rejects.toMatchObject({
    code: 'not-a-repository',
  });
  await expect(initIn(await newRepository({ '.github': '' }))).rejects.toMatchObject({
    code: 'workflow-unwritable',
  });
});
