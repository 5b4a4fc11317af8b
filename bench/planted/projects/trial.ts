import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Finding, isAtLeast } from '../../../src/core/records/finding.js';
import type { Report } from '../../../src/core/records/report.js';
import { sliceLines } from '../../../src/core/text/line-diff.js';
import { splitLines } from '../../../src/core/text/lines.js';
import { analyze } from '../../support/analyze.js';
import {
  commitAll,
  emptyWorkTree,
  git,
  initRepository,
  writeFiles,
} from '../../support/repository.js';
import type { ProjectCase } from './cases.js';

/** Analyzes one side of a case, as a branch of a new repository. */
export async function analyzeSide(planted: ProjectCase, side: 'fault' | 'twin'): Promise<Report> {
  const repository = await mkdtemp(join(tmpdir(), 'codecraft-planted-'));
  try {
    await initRepository(repository);
    await writeFiles(repository, planted.base);
    await commitAll(repository, 'Start the project');
    await git(repository, 'switch', '--quiet', '--create', 'change');
    await emptyWorkTree(repository);
    await writeFiles(repository, planted[side]);
    await commitAll(repository, 'Change the project');

    const flags = ['--base', 'main', '--model', 'none', '--compare', 'off', ...planted.flags];
    const { report, stderr } = await analyze(repository, flags);
    if (!report) throw new Error(`analyze gave no report on ${planted.kind}:\n${stderr}`);
    return report;
  } finally {
    await rm(repository, { recursive: true });
  }
}

export function catches(finding: Finding, { rule, severity, at, fault }: ProjectCase): boolean {
  const lines = sliceLines(splitLines(fault[at.path] ?? ''), finding);
  const isThere = finding.path === at.path && lines.some((line) => line.includes(at.text));
  return isThere && finding.rule === rule && isAtLeast(finding.severity, severity);
}

export function isFalseAlarm({ rule, severity }: Finding, planted: ProjectCase): boolean {
  return rule === planted.rule || isAtLeast(severity, 'medium');
}
