import { expect, it } from 'vitest';
import { differsOnlyForLinters } from '../../../src/toolchains/python/manifests/linter-sections.js';
import { changeOf } from '../../support/change.js';

const PROJECT = '[project]\ndependencies = ["attrs"]\n';
const RUFF = '[tool.ruff.lint]\nselect = [\n  "E",\n]\n';

it.each([
  ['pyproject.toml', PROJECT, `${PROJECT}\n${RUFF}`, true],
  ['pyproject.toml', RUFF + PROJECT, RUFF.replace('"E"', '"F"') + PROJECT, true],
  ['setup.cfg', '[flake8]\r\nignore = E1\r\n[options]\r\n', '[flake8]\r\n[options]\r\n', true],
  ['pyproject.toml', RUFF + PROJECT, RUFF + PROJECT.replace('attrs', 'six'), false],
  ['pyproject.toml', `${RUFF}  ${PROJECT}`, `${RUFF}  ${PROJECT.replace('attrs', 'six')}`, false],
  ['pyproject.toml', PROJECT, `${PROJECT}[tool.blacklist]\na = 1\n`, false],
  ['pyproject.toml', PROJECT, `${PROJECT}[tool.uv]\nmanaged = false\n`, false],
  ['requirements.txt', '', '[flake8]\n', false],
])('%s from %j to %j: %s', async (path, before, after, expected) => {
  const { base, head } = await changeOf({ [path]: before }, { [path]: after });

  expect(await differsOnlyForLinters(path, base, head)).toBe(expected);
});
