import { expect, it } from 'vitest';
import { VERIFIED_COMMITS } from '../../src/core/records/report.js';
import { FORMATS } from '../../src/report/formats.js';
import { render } from '../../src/report/render.js';
import { fullReport, fullReportWith } from './full-report.js';

const HOSTILE = '\n::error::a\r::error::b ##[error]c \u001b[2J \u009b2J \u202e \ud800';

it.each(FORMATS)('lets no field of a report act as a command in %s', (format) => {
  const output = render(fullReportWith(HOSTILE), format, { width: 40 });

  expect(output).toContain('error');
  expect(output).not.toMatch(/^\s*::|##\[/m);
  expect(output.replaceAll(/[\n\t]/g, '')).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
});

it('gives the whole report as JSON, without the commits that could be pushed', () => {
  const report = fullReportWith(HOSTILE);

  expect(JSON.parse(render({ ...report, [VERIFIED_COMMITS]: [] }, 'json'))).toEqual(report);
});

it.each(FORMATS)('ends %s with one line break', (format) => {
  expect(render(fullReport(), format)).toMatch(/[^\n]\n$/);
});
