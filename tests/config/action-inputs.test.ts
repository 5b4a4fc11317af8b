import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { INPUT_KEYS } from '../../src/config/action-inputs.js';
import { parseConfigFile } from '../../src/config/parse-file.js';

function read(path: string): string {
  return readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
}

it('makes every setting an input, with no default that would override the file', () => {
  const { inputs } = parse(read('action.yml'));

  expect(Object.keys(inputs)).toEqual(expect.arrayContaining([...INPUT_KEYS]));
  expect(Object.keys(inputs).filter((name) => 'default' in inputs[name])).toEqual(['github-token']);
});

it('documents an example that both CodeCraft and its JSON Schema accept', () => {
  const example = /```yaml\n(.*?)```/s.exec(read('docs/configuration.md'))?.[1] ?? '';
  const isValid = new Ajv().compile(JSON.parse(read('docs/codecraft.schema.json')));

  expect(parseConfigFile(Buffer.from(example), 'example').settings).toEqual(parse(example));
  expect(isValid(parse(example))).toBe(true);
  expect(isValid({ fail_on: 'low' })).toBe(false);
});
