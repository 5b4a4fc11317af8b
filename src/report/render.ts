import type { Report } from '../core/records/report.js';
import type { Format } from './formats.js';
import { logSafeJson, logSafeText } from './log-safe-text.js';
import { renderMarkdown } from './markdown/full-report.js';
import { renderSarif } from './sarif.js';
import { renderText, type TextOptions } from './text/full-report.js';

/** Every format is safe to print in a terminal or a job's log. Only `text` takes options. */
export function render(report: Report, format: Format, options: TextOptions = {}): string {
  switch (format) {
    case 'text':
      return renderText(report, options);
    case 'json':
      return `${logSafeJson(report, 2)}\n`;
    case 'markdown':
      return logSafeText(renderMarkdown(report));
    case 'sarif':
      return renderSarif(report);
  }
}
