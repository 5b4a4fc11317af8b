import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findSecrets } from '../../../src/core/secrets/find-secrets.js';
import { createRedactor, REDACTED } from '../../../src/core/secrets/redact.js';
import { githubToken, noise, privateKeyLines } from '../../support/secrets.js';

const RUNS = { seed: 1, numRuns: 200 };

function redactorOf(...secrets: string[]) {
  const redactor = createRedactor();
  for (const secret of secrets) redactor.add(secret);
  return redactor.redact;
}

describe('a secret that was added to the redactor', () => {
  const secret = `${noise(12)} "é/\\${noise(14)}`;
  const redact = redactorOf(secret);

  it.each([
    ['as it is', secret],
    ['in a URL', encodeURIComponent(secret)],
    ['in a form', new URLSearchParams({ a: secret }).toString().slice(2)],
    ['in JSON', JSON.stringify(secret).slice(1, -1)],
    ["in Python's JSON", JSON.stringify(secret).slice(1, -1).replace('é', '\\u00e9')],
    ['in base64', Buffer.from(secret).toString('base64')],
  ])('is hidden %s', (_, spelling) => {
    expect(redact(`got <${spelling}>`)).toBe(`got <${REDACTED}>`);
  });

  it.each(['a', 'ab', 'abc'])('is hidden in the Basic header of the user %s', (user) => {
    const header = Buffer.from(`${user}:${secret}`).toString('base64');
    expect(redact(`Basic ${header}`)).toMatch(/^Basic \S{0,6}\[REDACTED\]\S{0,3}$/);
  });

  it('is hidden where pytest has shortened it', () => {
    const token = noise(40);
    const output = [
      `assert '${token.slice(0, 12)}...${token.slice(-13)}' == 'other'`,
      `assert 'Bearer ${token.slice(0, 5)}...${token.slice(-13)}'`,
      `FAILED test_key - assert '${token.slice(0, 9)}...`,
      'collecting ... done',
    ];
    expect(redactorOf(token)(output.join('\n')).split('\n')).toEqual([
      `assert '${REDACTED}...${REDACTED}' == 'other'`,
      `assert 'Bearer ${REDACTED}...${REDACTED}'`,
      `FAILED test_key - assert '${REDACTED}...`,
      'collecting ... done',
    ]);
  });

  it('is hidden whole when it overlaps another', () => {
    expect(redactorOf('abc-123-def', '123-def-456')('abc-123-def-456')).toBe(REDACTED);
  });

  it('is hidden a line at a time', () => {
    const [found] = findSecrets(JSON.stringify(privateKeyLines().join('\n')));
    const redactKey = redactorOf(found?.value ?? '', 'first-line\r\nsecond-line');
    for (const line of [...privateKeyLines().slice(1, -1), 'second-line']) {
      expect(redactKey(`E   ${line}`)).toBe(`E   ${REDACTED}`);
    }
  });
});

describe('a redactor with no added secrets', () => {
  it.each([' ', '\\n', '%20', '\u001b[31m', 'TOKEN_'])('hides a token after %j', (lead) => {
    expect(redactorOf()(`a${lead}${githubToken()}.`)).toBe(`a${lead}${REDACTED}.`);
  });

  it("hides a private key, and keeps a listing's line numbers", () => {
    const lines = privateKeyLines();
    const hidden = lines.map((line) => (line.startsWith('-----') ? line : REDACTED));
    const numbered = (listing: string[]) =>
      listing.map((line, at) => `${at + 1} | ${line}`).join('\n');
    expect(redactorOf()(numbered(lines))).toBe(numbered(hidden));
  });
});

describe('ordinary code', () => {
  const code =
    'def login(user, password, x=0):\n    return admin(role="admin", password=password)\n';

  it('is unchanged by secrets that are too short or too common to hide', () => {
    expect(redactorOf('', ' ', 'x', '0', 'user', 'password', 'admin')(code)).toBe(code);
  });

  it('has a long secret word hidden where it is quoted, but not as an identifier', () => {
    expect(redactorOf('sunshine')("assert sunshine == 'sunshine'")).toBe(
      `assert sunshine == '${REDACTED}'`,
    );
  });

  it('has a common word hidden only where it is used as a credential', () => {
    const text = ['role = "admin"', 'PASSWORD=admin', `${'ftp'}://ann:admin@files`];
    expect(redactorOf('admin')(text.join('\n')).split('\n')).toEqual([
      'role = "admin"',
      `PASSWORD=${REDACTED}`,
      `ftp://ann:${REDACTED}@files`,
    ]);
  });
});

describe('for any text', () => {
  const secret = fc
    .string({ unit: 'binary', minLength: 6, maxLength: 30 })
    .map((text) => `#${text}#`);
  const awkward = fc.constantFrom(
    '\n',
    '\r\n',
    '...',
    REDACTED,
    'ACTED]',
    'password=',
    githubToken(),
  );
  const scene = fc
    .array(fc.oneof(secret, fc.string(), awkward), { maxLength: 4 })
    .chain((secrets) => {
      const parts = fc.oneof(fc.string(), awkward, fc.constantFrom('', ...secrets));
      return fc.record({
        secrets: fc.constant(secrets),
        text: fc.array(parts).map((pieces) => pieces.join('')),
      });
    });

  it('hides every added secret', () => {
    const property = fc.property(secret, fc.string(), fc.string(), (value, before, after) => {
      expect(redactorOf(value)(before + value + after + value)).not.toContain(value);
    });
    fc.assert(property, RUNS);
  });

  it('keeps every line break, and changes nothing the second time', () => {
    const property = fc.property(scene, ({ secrets, text }) => {
      const redact = redactorOf(...secrets);
      const once = redact(text);
      expect(once.match(/[\r\n]/g)).toEqual(text.match(/[\r\n]/g));
      expect(redact(once)).toBe(once);
    });
    fc.assert(property, RUNS);
  });

  it('changes nothing that holds no secret', () => {
    const redact = redactorOf(noise(30), 'hunter-22');
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), (text) => redact(text) === text),
      RUNS,
    );
  });
});
