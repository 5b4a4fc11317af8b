import { expect, it } from 'vitest';
import { remoteOfTask } from '../../../src/commands/eval/read-tasks.js';
import { createRunContext } from '../../../src/pipeline/setup/run-context.js';

const TASK = {
  instance_id: 'shop-1',
  repo: 'acme/shop',
  base_commit: 'a'.repeat(40),
  problem_statement: 'The total is wrong.',
};

it.each(['GITHUB_TOKEN', 'GH_TOKEN'])('gives git and the API %s without its line break', (name) => {
  const env = { [name]: 'from-a-file\r\n' };

  expect(createRunContext({ env }).githubToken()).toBe('from-a-file');
  expect(remoteOfTask(TASK, undefined, env).token).toBe('from-a-file');
});
