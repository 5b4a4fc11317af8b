import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import type { Report } from '../../../src/core/records/report.js';
import { formatTable, type Row } from '../../support/table.js';
import { readProjectCases } from './cases.js';
import { analyzeSide, catches, isFalseAlarm } from './trial.js';

const command = new Command('bench:projects')
  .argument('[words...]', 'run only the cases whose project or kind has one of these words')
  .option('--findings', 'print the findings of each run')
  .parse();

const cases = readProjectCases(fileURLToPath(new URL('.', import.meta.url))).filter(
  ({ project, kind }) =>
    command.args.length === 0 || command.args.some((word) => `${project} ${kind}`.includes(word)),
);

function printDetails(subject: string, { findings, skipped, fixes }: Report): void {
  // A check that did not run would pass for a quiet one.
  for (const { stage, reason } of skipped.filter(({ incomplete }) => incomplete)) {
    console.error(`${subject} is incomplete, ${stage}: ${reason}`);
    process.exitCode = 1;
  }
  if (!command.opts().findings) return;
  for (const { id, path, line, severity, rule, message } of findings) {
    const fix = fixes.find(({ findingId }) => findingId === id);
    const status = fix ? ` [fix ${fix.status}]` : '';
    console.log(`${subject}: ${path}:${line} ${severity} ${rule}${status} ${message}`);
  }
}

const rows: Row[] = [];
for (const planted of cases) {
  const { project, kind, rule } = planted;
  const fault = await analyzeSide(planted, 'fault');
  printDetails(`The fault of ${project}, ${kind}`, fault);
  const twin = await analyzeSide(planted, 'twin');
  printDetails(`The twin of ${project}, ${kind}`, twin);
  const caught = fault.findings.some((it) => catches(it, planted)) ? 'yes' : 'no';
  const flagged = twin.findings.some((it) => isFalseAlarm(it, planted)) ? 'yes' : 'no';
  rows.push({ project, kind, rule, caught, 'twin flagged': flagged });
}

const countOf = (column: string) => rows.filter((row) => row[column] === 'yes').length;
console.log(formatTable(rows));
console.log(
  `Caught ${countOf('caught')} of ${rows.length} faults, and flagged ${countOf('twin flagged')} twins.`,
);
