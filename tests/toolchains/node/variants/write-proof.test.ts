import { expect, it } from 'vitest';
import { newSource } from '../../../../src/core/text/source.js';
import { uneditedTest } from '../../../../src/prove/variants/plan/plan-variants.js';
import { readCalls } from '../../../../src/toolchains/node/variants/read-calls.js';
import { styleOfTests } from '../../../../src/toolchains/node/variants/test-styles.js';
import { writeBatch } from '../../../../src/toolchains/node/variants/write-batch.js';
import { writeProof } from '../../../../src/toolchains/node/variants/write-proof.js';

// Written whole, it would choose the environment of this file.
const PRAGMA = ['/** @jest', 'environment jsdom */'].join('-');
const FILE = newSource(
  'a.test.jsx',
  `${PRAGMA}
const React = require('react');
const settings = require('dotenv').config();
jest.resetModules();
const unused = require('./other');
jest.resetModules();
const { collect } = require('./a');

test('collects', () => {
  const result = collect({ 1: 1 });
  result.add(<b />);
  expect(result.summary()).toBe(1);
});
`.replaceAll('\n', '\r\n'),
);

async function lastVariant() {
  const seed = (await readCalls(FILE, [])).at(-1);
  if (!seed) throw new Error('The file gave no seed.');
  return uneditedTest(seed);
}

it("keeps what a test's file does without naming it, and takes no name that is in use", async () => {
  const expected = {
    kind: 'member',
    step: 2,
    member: '.count',
    source: '1',
    isEqual: true,
  } as const;

  expect(writeProof(await lastVariant(), expected, 'counts', styleOfTests(FILE, 'jest'))).toBe(
    `${PRAGMA}
const React = require('react');
const settings = require('dotenv').config();
jest.resetModules();
jest.resetModules();
const { collect } = require('./a');

test('counts', () => {
  const result = collect({ 1: 1 });
  result.add(<b />);
  const result2 = result.summary();
  expect(result2?.count).toBe(1);
});
`,
  );
});

it('leaves the comment that chooses the environment first in a batch', async () => {
  const { text } = writeBatch([[await lastVariant()]], styleOfTests(FILE, 'jest'), 1);

  expect(text.split('\n', 2)).toEqual([PRAGMA, '// @ts-nocheck']);
});
