import type { Report } from '../core/records/report.js';
import { plainJson } from './plain-text.js';

export function renderJson(report: Report): string {
  return `${plainJson(report, 2)}\n`;
}
