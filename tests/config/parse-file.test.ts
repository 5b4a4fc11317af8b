import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseConfigFile } from '../../src/config/parse-file.js';
import { CodeCraftError } from '../../src/core/errors.js';
import { usageErrorText } from './usage-error.js';

const FILE = 'version: 1\nfix: off\nignore:\n  - "*.md"\ncustom-prompt: |\n  Café.\n  Be brief.\n';
const SETTINGS = { fix: 'off', ignore: ['*.md'], 'custom-prompt': 'Café.\nBe brief.\n' };

function parse(content: string | Uint8Array) {
  return parseConfigFile(Buffer.from(content), '.codecraft.yml').settings;
}

describe('a settings file', () => {
  it.each([
    ['UTF-8', FILE],
    ['a byte-order mark', `\uFEFF${FILE}`],
    ['CRLF', FILE.replaceAll('\n', '\r\n')],
    ['UTF-16', Buffer.from(`\uFEFF${FILE}`, 'utf16le')],

    ['big-endian UTF-16', Buffer.from(`\uFEFF${FILE}`, 'utf16le').swap16()],
    ['a replacement character', `# \uFFFD\n${FILE}`],
    ['a replacement character in UTF-16', Buffer.from(`\uFEFF# \uFFFD\n${FILE}`, 'utf16le')],
    ['a tab after a colon', FILE.replace('fix: ', 'fix:\t')],
    ['a YAML 1.1 directive', `%YAML 1.1\n---\n${FILE}`],
  ])('yields only its own settings when saved with %s', (_, content) => {
    expect(parse(content)).toEqual(SETTINGS);
  });

  it.each(['', '\uFEFF', '# Later.\n', '---\n', 'ignore:\n#  - old/**\n'])(
    'sets nothing when it holds %j',
    (content) => expect(parse(content)).toEqual({}),
  );

  it.each([
    ['fail_on: low', 2, 'Did you mean `fail-on`?'],
    ['maxTokens: 5', 2, 'Did you mean `max-tokens`?'],
    ['ignore-paths: []', 2, 'Did you mean `ignore`?'],
    ['zzz:', 2, 'The settings are `agents`, `model`'],
    ['__proto__: {}', 2, 'no setting "__proto__"'],
    ['severity: hihg', 2, 'Did you mean `high`?'],
    ['agents:\n  - logic\n  - secruity', 4, 'Did you mean `security`?'],
    ['max-comments: 51', 2, 'a whole number from 0 to 50'],
    ['max-minutes: .inf', 2, 'a number above 0, up to 360'],
    ['commit-tests: yes', 2, '`true` or `false`'],
    ['ignore: dist/**', 2, 'a list, in square brackets'],
    ['ignore:\n  - *.md', 3, 'Put quotes'],
    ['ignore:\n  - !keep.py', 3, 'Put quotes'],
    ['ignore:\n  - ""', 3, 'an item of `ignore` cannot be ""'],
    ['ignore:\n\t- dist/**', 3, 'Indent with spaces'],
    ['fix: off\nfix: push', 3, 'Keep one of the two'],
    ['fix:off\nseverity: low', 2, 'space after the colon'],
    ['fix: off\n---\nfix: push', 3, 'a second document'],
    ['- fix', 2, 'expected settings'],
    ['new-feature: true\nversion: 2', 3, 'Update CodeCraft'],
  ])('is refused for %j, with the line and a remedy', (content, line, remedy) => {
    const message = usageErrorText(() => parse(`# Policy\n${content}\n`));

    expect(message).toContain(`.codecraft.yml, line ${line}: `);
    expect(message).toContain(remedy);
  });

  it('never has `push` suggested for a value that meant the opposite', () => {
    expect(usageErrorText(() => parse('fix: "false"'))).not.toContain('Did you mean');
  });

  it('cannot choose an endpoint or hold a key, and the value is not repeated', () => {
    const message = usageErrorText(() => parse('openai-api-key: made-up-value'));

    expect(message).toContain('as an input');
    expect(message).not.toContain('made-up-value');
  });

  it('is refused when its aliases expand exponentially', () => {
    const levels = Array.from(
      { length: 30 },
      (_, level) => `k${level + 1}: &k${level + 1} [${`*k${level}, `.repeat(9)}]`,
    );

    expect(usageErrorText(() => parse(['k0: &k0 [x]', ...levels].join('\n')))).toContain('aliases');
  });

  it.each([
    ['oversize', '# padding\n'.repeat(7000), 'over 64 KiB'],
    ['in another encoding', Buffer.from(FILE, 'latin1'), 'Save it as UTF-8'],
    ['UTF-16 without a byte-order mark', Buffer.from('fix: off', 'utf16le'), 'Save it as UTF-8'],
    ['UTF-16 that is cut short', Buffer.from('\xff\xfe#\0a', 'latin1'), 'Save it as UTF-8'],
    ['UTF-32', Buffer.from('\xff\xfe\0\0#\0\0\0', 'latin1'), 'Save it as UTF-8'],
    ['nested without end', `ignore: ${'['.repeat(20_000)}`, '.codecraft.yml'],
    ['its own alias', 'ignore: &loop [*loop]', 'cannot be a list'],
  ])('is refused when it is %s', (_, content, remedy) => {
    expect(usageErrorText(() => parse(content))).toContain(remedy);
  });

  it('yields settings or a usage error for any content', () => {
    const piece = fc.constantFrom(
      ...['fix', 'ignore', 'version', 'off', '1', '<<', '!!set', '!!binary', '&a', '*a'],
      ...[': ', '\n', '  ', '\t', '- ', '? ', '[', ']', '{', '}', ',', '"', '|', '#', '\0'],
    );
    const text = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join(''));
    const property = fc.property(fc.oneof(text, fc.uint8Array()), (content) => {
      try {
        return typeof parse(content) === 'object';
      } catch (error) {
        return error instanceof CodeCraftError && error.kind === 'usage';
      }
    });

    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});
