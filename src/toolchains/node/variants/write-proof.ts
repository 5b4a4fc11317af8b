// Writes a variant as an ordinary test that asserts what the base does.

import type { ClientRequest } from '../../../core/records/observations.js';
import type { Expectation, TestVariant, VariantStep } from '../../../core/records/variants.js';
import { withArguments } from './arguments.js';
import { literal } from './literals.js';
import { indent, isTypeScript } from './script-tree.js';
import { stepTexts } from './step-texts.js';
import { importLine, type TestStyle } from './test-styles.js';
import { parameterOf, writeModule } from './write-module.js';
import { responsePartsOf, writeRequest } from './write-request.js';

/** Below the two seconds that Mocha gives a test. */
const HANG_MS = 1500;
const SETTLE_MS = 50;

interface Wording {
  compare(how: Parameters<TestStyle['compare']>[0], actual: string, expected: string): string;
  /** The annotation that lets a test read any member. */
  readonly anyType: string;
}

export function writeProof(
  variant: TestVariant,
  expected: Expectation,
  title: string,
  style: TestStyle,
): string {
  const { test: seed } = variant;
  const wording: Wording = {
    compare: (...words) => style.compare(...words, parameterOf(seed)),
    anyType: isTypeScript(seed.file.path) ? ': any' : '',
  };
  const wait = `await new Promise((resolve) => setTimeout(resolve, ${SETTLE_MS}));`;
  const checks = withFreeNames(writeChecks(variant, expected, wording), variant);
  const statements = [...checks, ...(expected.settles ? [wait] : [])];

  const { name, import: line } = style.assertions;
  const staying = seed.surroundings?.levels[0]?.statements ?? [];
  const isImported = staying.some(({ text }) =>
    new RegExp(`^(import|const|let|var)\\b[^=;'"]*\\b${name}\\b`).test(text),
  );
  const uses = (word: string) => statements.some((text) => text.includes(word));
  const imports = [
    ...(line && uses(name) && !isImported ? [line] : []),
    ...(uses('runInNewContext') ? [importLine(seed.file, '{ runInNewContext }', 'node:vm')] : []),
  ];
  return writeModule([{ seed, title, statements }], style, imports);
}

/** Our own variables are marked, so that each can get a name which the seed does not use. */
function withFreeNames(
  statements: readonly string[],
  { steps, request, test }: TestVariant,
): string[] {
  const around = test.surroundings?.levels.flatMap((it) => it.statements) ?? [];
  const code = [...steps, ...around]
    .map(({ text }) => text)
    .concat(request ? writeRequest(request) : []);
  const taken = new Set(
    code
      .join(' ')
      .replaceAll(/'[^'\n]*'|\.\w+|(?<=[{,] )\w+: /g, ' ')
      .match(/[\w$]+/g),
  );
  const free = (name: string): string => (taken.has(name) ? free(`${name}2`) : name);
  return statements.map((text) => text.replaceAll(/\uE002(\w+)/g, (_, name) => free(name)));
}

function writeChecks(
  { steps, request }: TestVariant,
  expected: Expectation,
  wording: Wording,
): string[] {
  if (expected.kind === 'argument') return checkArgument(steps, expected, wording);
  const last = 'step' in expected ? expected.step : steps.length;
  const step = steps[last];
  const checks = step
    ? checkStep(step, expected, wording)
    : checkResponse(request, expected, wording);
  return [...stepTexts(steps.slice(0, last)), ...checks];
}

function checkStep(
  step: VariantStep,
  expected: Expectation,
  { compare, anyType }: Wording,
): string[] {
  const call = awaited(step.text, expected.isPromise);
  const statement = step.isObserved ? `${call};` : step.text;
  switch (expected.kind) {
    case 'returns':
      return [statement];
    case 'raises':
      return [
        `let \uE002thrown${anyType};`,
        `try {\n${indent(statement)}\n} catch (error) {\n  \uE002thrown = error;\n}`,
        compare('equal', '\uE002thrown?.name', literal(expected.error)),
      ];
    case 'ends':
      return [...runWithLimit(statement), compare('equal', '\uE002hasEnded', 'true')];
    case 'member': {
      const { member, source, isEqual } = expected;
      const how = /^[[{/]|^new /.test(source) ? 'deepEqual' : 'equal';
      if (member === '') return [compare(isEqual ? how : 'notEqual', call, source)];
      const actual = `${member === '.text()' ? 'await ' : ''}\uE002result${withOptionalSteps(member)}`;
      return [
        `const \uE002result${anyType} = ${call};`,
        compare(isEqual ? how : 'notEqual', actual, source),
      ];
    }
    default:
      throw new Error(`A call cannot expect a ${expected.kind}.`);
  }
}

/** With `?.`, a missing part fails the assertion, and not the test's own code. */
function withOptionalSteps(member: string): string {
  const steps =
    member.match(/\.[\w$]+(\((?:'(?:\\.|[^'\\])*'|[^)])*\))?|\[(?:'(?:\\.|[^'\\])*'|\d+)\]/g) ?? [];
  return steps.map((it) => `?.${it.replace(/^\./, '')}`).join('');
}

/** No runner can end a test that loops, so the test has its own limit. */
function runWithLimit(statement: string): string[] {
  const body = indent(`${statement}\n\uE002hasEnded = true;`);
  return [
    'let \uE002hasEnded = false;',
    `const \uE002run = async () => {\n${body}\n};`,
    `const \uE002limit = new Promise((resolve) => setTimeout(resolve, ${HANG_MS}));`,
    `const \uE002start = async () => runInNewContext('\uE002run()', { \uE002run }, { timeout: ${HANG_MS} });`,
    'await Promise.race([\uE002start().catch(() => {}), \uE002limit]);',
  ];
}

/** Keeps the literal in a variable, and checks that after the last step. */
function checkArgument(
  steps: readonly VariantStep[],
  { name, source, isPromise }: Extract<Expectation, { kind: 'argument' }>,
  { compare, anyType }: Wording,
): string[] {
  let original = '';
  const statements = steps.map((step, at) => {
    const text = withArguments(step, at, (own, written) => {
      if (own === name) original = written;
      return own === name ? `(\uE002argument = ${written})` : written;
    });
    return step.isObserved ? `${awaited(text, isPromise)};` : text;
  });
  return [
    `let \uE002argument${anyType};`,
    ...statements,
    compare('deepEqual', '\uE002argument', source ?? original),
  ];
}

function awaited(expression: string, isPromise = false): string {
  return isPromise && !expression.startsWith('await ') ? `await ${expression}` : expression;
}

function checkResponse(
  request: ClientRequest | undefined,
  expected: Expectation,
  { compare, anyType }: Wording,
): string[] {
  if (!request) throw new Error(`A variant without a request cannot expect a ${expected.kind}.`);
  const sent = `const \uE002response = await ${writeRequest(request)};`;
  const { status, location, json, text } = responsePartsOf(request, '\uE002response');
  const withBody = [sent, `const \uE002body${anyType} = ${json};`];
  const memberAt = (path: readonly (string | number)[]) =>
    `\uE002body${path.map((key) => (/^[a-z_]\w*$/i.test(String(key)) ? `?.${key}` : `?.[${literal(key)}]`)).join('')}`;
  switch (expected.kind) {
    case 'status':
      return [sent, compare('equal', status, String(expected.status))];
    case 'ends':
      return [
        ...runWithLimit(`await ${writeRequest(request)};`),
        compare('equal', '\uE002hasEnded', 'true'),
      ];
    case 'no-server-error':
      return [sent, compare('notEqual', status, '500')];
    case 'location':
      return [sent, compare('equal', location, literal(expected.location))];
    case 'text':
      return [
        sent,
        compare('equal', `${text}.includes(${literal(expected.text)})`, String(expected.isPresent)),
      ];
    case 'length':
      return [
        ...withBody,
        compare('equal', `${memberAt(expected.path)}?.length`, String(expected.length)),
      ];
    case 'json': {
      const value = expected.value === undefined ? 'undefined' : literal(expected.value);
      return [...withBody, compare('deepEqual', memberAt(expected.path), value)];
    }
    default:
      throw new Error(`A request in JavaScript cannot expect a ${expected.kind}.`);
  }
}
