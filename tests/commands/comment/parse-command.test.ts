import fc from 'fast-check';
import { micromark } from 'micromark';
import { expect, it } from 'vitest';
import { parseCommand } from '../../../src/commands/comment/parse-command.js';
import { renderAnswer } from '../../../src/report/markdown/model-answer.js';

it.each([
  ['/codecraft review', 'review', ''],
  ['/CodeCraft   REVIEW.', 'review', ''],
  ['Thanks!\r\n\r\n /codecraft ask Why?\r\nAnd how?\r\n', 'ask', 'Why?\nAnd how?'],
  ['\uFEFF/codecraft\u00A0remember: No floats', 'remember', 'No floats'],
  ['/codecraft', 'help', ''],
  ['```\n/codecraft fix\n```\n/codecraft test', 'test', ''],
])('reads %j', (body, name, argument) => {
  expect(parseCommand(body)).toEqual({ name, argument });
});

it.each([
  '> /codecraft fix',
  'Try /codecraft fix',
  '`/codecraft fix`',
  '    /codecraft fix',
  '/codecrafts fix',
  '````\n```\n/codecraft fix\n````',
  '<!--\n/codecraft fix\n-->',
])('finds no command in %j', (body) => {
  expect(parseCommand(body)).toBeUndefined();
});

it("keeps an answer's lists and code, and disables anything that GitHub would act on", () => {
  expect(renderAnswer('Two:\n\n1. `a`\n* b\n\n```suggestion\nx = 1\n```')).toBe(
    'Two:\n\n- `a`\n- b\n\n```text\nx = 1\n```',
  );

  const pieces = [
    '\n',
    '\n\n',
    '```',
    '`',
    '- ',
    '@all',
    '<img src=x>',
    '![a](//x)',
    '<!-- x -->',
    ' ',
    '/codecraft fix',
  ];
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...pieces), { maxLength: 12 }), (parts) => {
      const html = micromark(renderAnswer(parts.join('')), { allowDangerousHtml: true });
      expect(html.replace(/<code[^>]*>.*?<\/code>/gs, '')).not.toMatch(/@|<img|<a |<!--/);
    }),
    { seed: 1, numRuns: 500 },
  );
});
