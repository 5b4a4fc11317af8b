import { expect, it } from 'vitest';
import type { Environment } from '../../src/core/ports/environment.js';
import { DEFAULTS } from '../../src/model/defaults.js';
import { selectModels } from '../../src/model/select-models.js';

const GEMINI = { GEMINI_API_KEY: 'a' };
const GROQ = { GROQ_API_KEY: 'b' };
const OPENAI = { OPENAI_API_KEY: 'c' };
const LOCAL = { OPENAI_BASE_URL: 'http://localhost:8080/v1' };
const DEEPSEEK = { OPENAI_BASE_URL: 'https://api.deepseek.com' };

it.each<[string | undefined, Environment, string[], string[]]>([
  [undefined, {}, [], []],
  ['none', GEMINI, [], []],
  [undefined, { ...GROQ, ...GEMINI }, [`gemini/${DEFAULTS.gemini.id}`], ['GEMINI_API_KEY']],
  ['', { GEMINI_API_KEY: ' ', ...GROQ }, [`groq/${DEFAULTS.groq.id}`], ['GROQ_API_KEY']],
  [undefined, OPENAI, [`openai/${DEFAULTS.openai.id}`], ['OPENAI_API_KEY']],
  [undefined, { ...OPENAI, ...DEEPSEEK }, [`openai/${DEFAULTS.deepseek.id}`], ['OPENAI_API_KEY']],
  [undefined, DEEPSEEK, [], []],
  [undefined, LOCAL, ['openai'], ['OPENAI_BASE_URL']],
  ['qwen3:8b', LOCAL, ['openai/qwen3:8b'], ['OPENAI_BASE_URL']],
  [
    'groq/openai/gpt-oss-20b, Gemini, groq/x,',
    { ...GEMINI, ...GROQ },
    ['groq/openai/gpt-oss-20b', `gemini/${DEFAULTS.gemini.id}`, 'groq/x'],
    ['GROQ_API_KEY', 'GEMINI_API_KEY'],
  ],
])('%j with %j selects %j', (spec, env, names, keyNames) => {
  const choice = selectModels(spec, env);
  expect(choice.models.map(({ name }) => name)).toEqual(names);
  expect(choice).toMatchObject({ keyNames, missingKeys: [] });
});

it('reports a missing key, and keeps the models that have theirs', () => {
  expect(selectModels('gemini/x,groq/y', GROQ)).toMatchObject({
    models: [{ name: 'groq/y' }],
    missingKeys: ['GEMINI_API_KEY'],
  });
});

it('reports missing keys, and does not throw, for an id with no provider', () => {
  expect(selectModels('some-model', {})).toEqual({
    models: [],
    keyNames: [],
    missingKeys: ['GEMINI_API_KEY', 'GROQ_API_KEY', 'OPENAI_API_KEY', 'ANTHROPIC_API_KEY'],
  });
});

it.each<[string | undefined, Environment, string]>([
  ['Qwen/Qwen3', LOCAL, '`openai/Qwen/Qwen3`'],
  ['constructor/x', {}, 'gemini, groq, openai'],
  ['some-model', { ...GEMINI, ...GROQ }, '`gemini/some-model`'],
  ['gemini,none', GEMINI, 'alone'],
  [undefined, { OPENAI_BASE_URL: 'localhost:8080' }, 'https://'],
  [undefined, { OPENAI_BASE_URL: 'not an address' }, 'https://'],
  [undefined, { OPENAI_BASE_URL: 'http://me:word@localhost' }, 'OPENAI_API_KEY'],
])('refuses %j with %j', (spec, env, remedy) => {
  expect(() => selectModels(spec, env)).toThrow(
    expect.objectContaining({ kind: 'usage', remedy: expect.stringContaining(remedy) }),
  );
});
