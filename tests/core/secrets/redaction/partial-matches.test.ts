import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createRedactor, hideSecretsIn, REDACTED } from '../../../../src/core/secrets/redact.js';
import { ALPHANUMERIC, githubToken, noise } from '../../../support/secrets.js';

const key = noise(40);
const phrase = ['purple monkey', 'rides bicycles'].join(' ');

function redactorOf(...secrets: string[]) {
  const redactor = createRedactor();
  for (const secret of secrets) redactor.add(secret);
  return redactor;
}

describe('a part of a generated secret', () => {
  const { redact } = redactorOf(key);

  it('is hidden wherever it is cut', () => {
    const cut = fc.record({
      seed: fc.string(),
      alphabet: fc.constantFrom(ALPHANUMERIC, '0123456789abcdef', `${ALPHANUMERIC}-_`),
      start: fc.nat(28),
      length: fc.integer({ min: 12, max: 40 }),
    });
    const property = fc.property(cut, ({ seed, alphabet, start, length }) => {
      const secret = noise(40, alphabet, seed);
      const part = secret.slice(start, start + length);
      expect(redactorOf(secret).redact(`got <${part}>`)).toBe(`got <${REDACTED}>`);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  const part = key.slice(4);
  const bytes = [...Buffer.from(part)];
  it.each([
    ['of eight characters', key.slice(9, 17)],
    ['in capitals', part.toUpperCase()],
    ['backwards', [...part].reverse().join('')],
    ['in hexadecimal', Buffer.from(part).toString('hex')],
    ['in base64', Buffer.from(key.slice(4, 37)).toString('base64')],
    ['as a list of characters', [...part].map((each) => `'${each}'`).join(', ')],
    ['as a list of bytes', bytes.join(', ')],
    ['as Node prints a Buffer', bytes.map((byte) => byte.toString(16)).join(' ')],
  ])('is hidden %s', (_, text) => {
    expect(redact(`[${text}]`)).toBe(`[${REDACTED}]`);
  });

  it("is hidden in pytest's diffs", () => {
    const diff = [
      'E   Skipping 20 identical leading characters in diff, use -v to show',
      `E   - ${key.slice(20, 30)}#${key.slice(31)}`,
      'E   ?           ^',
      `E   + ${key.slice(20)}`,
      ...[...key].map((character) => `E   +     '${character}',`),
    ];
    expect(redact(diff.join('\n')).replaceAll(REDACTED, '')).not.toMatch(/'.'|[-+] \w/);
  });

  it('is found among hundreds of secrets that start alike', () => {
    const many = Array.from(
      { length: 300 },
      (_, at) => `shop-token-${noise(24, undefined, `${at}`)}`,
    );
    const hidden = redactorOf(...many).redact(many.join(' '));
    expect(new Set(hidden.split(' '))).toEqual(new Set([REDACTED]));
  });
});

describe('a part of a password that a person chose', () => {
  it.each([
    [phrase, phrase.slice(4)],
    [phrase, phrase.slice(0, -3)],
    [phrase, phrase.slice(0, 11)],
    [phrase, phrase.slice(-12)],
    [phrase.replaceAll(' ', ''), phrase.replaceAll(' ', '').slice(4)],
    ['Summer2024!x', 'mmer2024!x'],
  ])('of %s is hidden: %s', (secret, part) => {
    expect(redactorOf(secret).redact(`got '${part}'`)).toBe(`got '${REDACTED}'`);
  });

  it('is hidden where pytest has shortened it', () => {
    expect(redactorOf(phrase).redact("assert 'purple...cycles' == 1")).toBe(
      `assert '${REDACTED}...${REDACTED}' == 1`,
    );
  });
});

it.each([
  [phrase, 'The purple monkey sleeps, and nobody rides bicycles. "purple monkey"'],
  ['postgres_password_2024', 'postgres_password = config["postgres_password"]'],
  ['password123!', 'print("Enter a password...", password1)'],
  ['my-defaults', 'const all = { ...defaults };'],
  [`django-insecure-${key}`, 'if key.startswith("django-insecure-"):'],
  [`sk-ant-api03-${key}`, 'Keys look like "sk-ant-api03-...".'],
  [`github_pat_${key}`, 'token.startsWith("github_pat_")'],
  [githubToken(), 'ghp_ is the prefix'],
  [`eyJhbGciOiJIUzI1NiJ9.${key}.${noise(43)}`, 'header = "eyJhbGciOiJIUzI1NiJ9"'],
  [`${key}0123456789`, 'DIGITS = "0123456789"'],
])('leaves ordinary text that shares words or a prefix with %s', (secret, text) => {
  expect(redactorOf(secret).redact(text)).toBe(text);
});

it("hides a URL's password as the program holds it, and leaves the host", () => {
  const redactor = createRedactor();
  const text = `URL = "postgres://shop:${'Zq7%40x9'}@db.shop.io/main"`;
  hideSecretsIn({ text, path: 'conf.py' }, redactor);
  expect(redactor.redact('db.shop.io/main refused Zq7@x9')).toBe(
    `db.shop.io/main refused ${REDACTED}`,
  );
});

it('hides a secret that the code uses as a name only where it is a credential', () => {
  const redactor = redactorOf('healthchecks');
  redactor.addName('healthchecks');
  expect(redactor.redact('import healthchecks\nopen("healthchecks")\nPASSWORD=healthchecks')).toBe(
    `import healthchecks\nopen("healthchecks")\nPASSWORD=${REDACTED}`,
  );
});

it("leaves the dummy password that a test's Basic header encodes", () => {
  const redactor = createRedactor();
  const header = Buffer.from('shop-user-a:shop-password-a').toString('base64');
  const text = `const credential = '${header}';`;
  expect(hideSecretsIn({ text, path: 'auth.test.ts' }, redactor)).toEqual([header]);
  expect(redactor.redact("login('shop-password-a')")).toBe("login('shop-password-a')");
});
