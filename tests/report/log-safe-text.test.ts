import fc from 'fast-check';
import { expect, it } from 'vitest';
import { logSafeJson, logSafeText } from '../../src/report/log-safe-text.js';

const hostileText = fc
  .array(
    fc.constantFrom(
      ...[':', '::', '#', '##', '[', 'error', ' ', '\n', '\r', '\t', '\\', '"'],
      ...['\u001b', '\u0085', '\u00a0', '\u200b', '\u202e', '\u2028', '\ud800', '\u{e0041}'],
    ),
  )
  .map((pieces) => pieces.join(''));

function expectLogSafe(text: string) {
  const visible = text.replaceAll('\u200b', '');
  expect(visible).not.toMatch(/^\s*::|##\[/m);
  expect(visible).toMatch(/^[ -~\n\t\u00a0]*$/);
}

it.each([
  ['::error::boom', ':\\:error::boom'],
  ['one\r\n  ::add-mask::x', 'one\n  :\\:add-mask::x'],
  ['see ##[error]boom', 'see ##\\[error]boom'],
  ['ok\r::stop-commands::x', 'ok\\u000d::stop-commands::x'],
  ['\u001b[2Jgone', '\\u001b[2Jgone'],
  ['admin\u202e txt', 'admin\\u202e txt'],
])('escapes %j', (text, shown) => {
  expect(logSafeText(text)).toBe(shown);
});

it('leaves ordinary text alone', () => {
  const text = 'tests/test_a.py::test_b\n\tx[::2]  # 日本語 שלום 👩‍💻';

  expect(logSafeText(text)).toBe(text);
});

it('makes any text safe for a log, and changes nothing a second time', () => {
  const property = fc.property(hostileText, (text) => {
    expectLogSafe(logSafeText(text));
    expect(logSafeText(logSafeText(text))).toBe(logSafeText(text));
  });

  fc.assert(property, { seed: 1, numRuns: 500 });
});

it('makes any JSON safe for a log, and keeps its value', () => {
  const property = fc.property(hostileText, (text) => {
    const value = { [text]: [text] };
    expectLogSafe(logSafeJson(value, 2));
    expect(JSON.parse(logSafeJson(value, 2))).toEqual(value);
  });

  fc.assert(property, { seed: 1, numRuns: 500 });
});
