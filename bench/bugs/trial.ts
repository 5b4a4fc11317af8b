import { existsSync } from 'node:fs';
import { readFile, rm, writeFile } from 'node:fs/promises';
import type { Report } from '../../src/core/records/report.js';
import { analyze } from '../support/analyze.js';
import type { Bug } from './manifest.js';
import { type Score, scoreFailure, scoreReport } from './score.js';
import type { Variant } from './variants.js';

/** One variant of one row. */
export interface Subject {
  readonly bug: Bug;
  readonly variant: Variant;
  readonly repository: string;
  readonly reproduces: boolean;
  /** Why there is no repository. */
  readonly buildError?: string;
}

export interface Trial extends Subject {
  readonly score: Score;
  readonly report?: Report;
}

/** Saves the report and the log beside the repository. `resume` takes a report that is there. */
export async function runTrial(subject: Subject, resume: boolean): Promise<Trial> {
  const { bug, variant, repository, buildError } = subject;
  if (buildError !== undefined) return { ...subject, score: scoreFailure(buildError) };

  const saved = `${repository}.json`;
  if (resume && existsSync(saved)) {
    const report: Report = JSON.parse(await readFile(saved, 'utf8'));
    return { ...subject, report, score: scoreReport(bug, report) };
  }

  console.error(`Running ${bug.id}, ${variant}`);
  await rm(saved, { force: true });
  const { report, stderr } = await analyze(repository, ['--base', 'main', '--model', 'none']);
  await writeFile(`${repository}.log`, stderr);
  if (!report) return { ...subject, score: scoreFailure(`No report; see ${repository}.log.`) };
  await writeFile(saved, JSON.stringify(report, null, 2));
  return { ...subject, report, score: scoreReport(bug, report) };
}
