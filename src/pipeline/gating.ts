import { posix } from 'node:path';
import type { Finding } from '../core/records/finding.js';
import type { Project } from '../core/records/project.js';
import type { FixingOptions } from '../fix/fixes.js';
import { createRescan } from '../gate/rescan.js';
import { type Refusal, unverified } from '../gate/stack.js';
import type { Lab } from '../prove/lab.js';
import { affectedProjects } from '../toolchains/discovery/ownership.js';
import type { Job } from './job.js';
import { reasonNotToFix } from './past/decisions.js';
import type { ProjectTesting } from './project-testing.js';
import { inTurn, type Testing } from './testing.js';

/** The gate over the projects that were tested. */
export function openGate(
  job: Job,
  testing: Testing,
): Pick<
  FixingOptions,
  'change' | 'labs' | 'gate' | 'turns' | 'session' | 'memory' | 'reasonToHold'
> {
  const { change, config, redactor, turns, session } = inTurn(job);
  const gate = {
    rescan: createRescan(job.scanners),
    flaky: testing.flaky,
    excused: config['allow-failing-tests']
      ? [...testing.alreadyFailing, ...testing.failingLikeOld]
      : [],
    redact: redactor.redact,
    labsAffectedBy: (path: string) => labsAffectedBy(path, testing),
  };
  const labs = testing.tested.flatMap((tested) => usableLab(tested) ?? []);
  const history = {
    memory: job.past?.memory,
    reasonToHold: (finding: Finding) => reasonNotToFix(job, finding),
  };
  return { change: change.whole ?? change, labs, gate, turns, session, ...history };
}

/** A suite that was cut short is no measure of what a patch loses. */
function usableLab({ lab }: ProjectTesting): Lab | undefined {
  return lab?.suite.ending === 'timed-out' ? undefined : lab;
}

function labsAffectedBy(path: string, { projects, tested }: Testing): Lab[] | Refusal {
  const labs: Lab[] = [];
  for (const project of affectedProjects(projects, [path])) {
    if (isRunByCommand(path, project)) {
      return unverified('A file that runs the tests is never edited by a pushed fix.');
    }
    const testing = tested.find((each) => each.project === project);
    const lab = testing && usableLab(testing);
    const hasNoTests = testing && !testing.skipped.some(({ incomplete }) => incomplete);
    if (lab) labs.push(lab);
    else if (!hasNoTests) {
      return unverified(
        `The suite of \`${project.folder || '.'}\`, which uses this code, did not run.`,
      );
    }
  }
  return labs;
}

function isRunByCommand(path: string, { folder, settings }: Project): boolean {
  const words = `${settings.testCommand} ${settings.setupCommand}`.split(/[\s'"=;&|]+/);
  return words.some((word) => posix.join(folder, word) === path);
}
