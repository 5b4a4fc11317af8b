import { posix } from 'node:path';
import type { Finding } from '../../core/records/finding.js';
import type { Project } from '../../core/records/project.js';
import type { FixContext } from '../../fix/fix-findings.js';
import type { GateContext } from '../../gate/context.js';
import { type Refusal, unverified } from '../../gate/refusal.js';
import { createRescan } from '../../gate/static/rescan.js';
import type { TestedProject } from '../../prove/tested-project.js';
import { affectedProjects } from '../../toolchains/discovery/ownership.js';
import { codeAccessOf, type Job } from '../job.js';
import { reasonNotToFix } from '../previous-runs/push-limits.js';
import type { TestResults } from '../testing/test-projects.js';

/** Sets up the gate, and the rest of what fixing needs, for the projects that were tested. */
export function createFixContext(job: Job, testResults: TestResults): FixContext {
  const { change, config, redactor, budget, session } = job;
  const gate: GateContext = {
    budget,
    rescan: createRescan(job.scanners),
    flaky: testResults.flaky,
    allowedFailures: config['allow-failing-tests']
      ? [...testResults.alreadyFailing, ...testResults.failingLikeOld]
      : [],
    redact: redactor.redact,
    projectsAffectedBy: (path) => projectsAffectedBy(path, testResults),
  };
  const projects = testResults.byProject.flatMap(({ testedProject }) => testedProject ?? []);
  const reasonToHold = (finding: Finding) => reasonNotToFix(job, finding);
  const memory = job.previous?.memory;
  return {
    change: change.whole ?? change,
    projects,
    gate,
    session,
    access: codeAccessOf(job),
    memory,
    reasonToHold,
  };
}

function projectsAffectedBy(
  path: string,
  { projects, byProject }: TestResults,
): TestedProject[] | Refusal {
  const affected: TestedProject[] = [];
  for (const project of affectedProjects(projects, [path])) {
    if (isNamedInTestCommands(path, project)) {
      return unverified('A file that runs the tests is never edited by a pushed fix.');
    }
    const results = byProject.find((each) => each.project === project);
    const hasNoTests = results && !results.skipped.some(({ incomplete }) => incomplete);
    if (results?.testedProject) affected.push(results.testedProject);
    else if (!hasNoTests) {
      return unverified(
        `The suite of \`${project.folder || '.'}\`, which uses this code, did not run.`,
      );
    }
  }
  return affected;
}

function isNamedInTestCommands(path: string, { folder, settings }: Project): boolean {
  const words = `${settings.testCommand} ${settings.setupCommand}`.split(/[\s'"=;&|]+/);
  return words.some((word) => posix.join(folder, word) === path);
}
