import { declaredProjects } from '../../config/projects.js';
import { isPython } from '../../core/paths/file-roles.js';
import type { Sandbox } from '../../core/ports/sandbox.js';
import type { Project } from '../../core/records/project.js';
import type { Fix, Report, Skipped } from '../../core/records/report.js';
import type { Script } from '../../core/records/script.js';
import { unifiedDiff } from '../../gate/diff.js';
import { createRescan } from '../../gate/rescan.js';
import type { Verified } from '../../gate/sealing.js';
import { type Refusal, unverified } from '../../gate/stack.js';
import { verifyWork } from '../../gate/work.js';
import { bareReport, inSandbox, type Upshot } from '../../pipeline/bare.js';
import type { Job } from '../../pipeline/job.js';
import { openLab, REPEATS } from '../../prove/lab.js';
import { findProjects } from '../../toolchains/discovery/find.js';
import { ownerOf } from '../../toolchains/discovery/ownership.js';
import { orderOf } from '../../toolchains/install.js';
import {
  asRunner,
  type Execute,
  type Execution,
  type Invocation,
  openScript,
} from '../../toolchains/python/script/script.js';
import { netEdits, type Step, treat } from './rounds.js';

const FIX_ID = 'script';

/** Runs a script once and, under `debug`, repairs it if it fails. It writes nothing. */
export function runScript(job: Job, invocation: Invocation): Promise<Report> {
  const { command, stopwatch } = job;
  const { path, limits } = invocation;
  return inSandbox(job, async (sandbox) => {
    const execute = await stopwatch.time('install', () => install(job, sandbox, invocation));
    const first = await stopwatch.time('run', () => execute([]));
    const succeeded = !first.run.failure;
    const outcome = succeeded ? 'passed' : 'failed';
    const script: Script = { path, limits, outcome, run: first.run, repairs: [] };
    if (command === 'run' || succeeded) return bareReport(job, { succeeded, parts: { script } });
    return bareReport(job, await stopwatch.time('fix', () => repair(job, script, execute, first)));
  });
}

async function repair(
  job: Job,
  script: Script,
  execute: Execute,
  first: Execution,
): Promise<Upshot> {
  const { path } = script;
  const patient = { path, head: job.change.head, execute, session: job.session };
  const { steps, reason: stillFails, isModelDown } = await treat(patient, first);
  const verdict = stillFails ? unverified(stillFails) : await verify(job, execute, path, steps);
  const repairs = steps.map(({ by, description, run }) => ({ by, description, run }));
  const fixes = steps.length > 0 ? [fixOf(steps, verdict, path)] : [];
  if (verdict.kind === 'verified') {
    const parts = { script: { ...script, outcome: 'repaired', repairs } } as const;
    return { succeeded: true, parts, fixes, commits: verdict.commits };
  }
  const { reason } = verdict;
  const skipped: Skipped[] = isModelDown ? [{ stage: 'fix', reason, incomplete: true }] : [];
  return { succeeded: false, parts: { script: { ...script, repairs, reason } }, fixes, skipped };
}

async function install(job: Job, sandbox: Sandbox, invocation: Invocation): Promise<Execute> {
  const { head } = job.change;
  const kind = isPython(invocation.path) ? 'python' : 'node';
  const projects = await findProjects(head, declaredProjects(job.config));
  const loose: Project = { id: `${kind}:`, folder: '', kind, dependsOn: [], settings: {} };
  const project = ownerOf(projects, invocation.path) ?? loose;
  const timeoutMs = job.budget.remainingMs();
  return openScript(
    orderOf({ ...job.supplies, head, sandbox, project, projects, timeoutMs }),
    invocation,
  );
}

async function verify(
  { change, budget, scanners, redactor }: Job,
  execute: Execute,
  path: string,
  steps: readonly Step[],
): Promise<Verified | Refusal> {
  const lab = await openLab({ change, runner: asRunner(execute, path), budget, testTimeoutMs: 0 });
  return verifyWork(
    {
      id: FIX_ID,
      title: `Repair ${path}`,
      summary: steps.map(({ description }) => description).join(' '),
      patch: netEdits(steps, () => true),
      proof: { tests: [path] },
      // Each of a model's edits was judged as it came. A rule's adds no statement but an import.
      objectionTo: async () => undefined,
      mustRun: netEdits(steps, ({ by }) => by === 'model'),
    },
    { lab, rescan: createRescan(scanners), flaky: [], excused: [], redact: redactor.redact },
  );
}

function fixOf(steps: readonly Step[], verdict: Verified | Refusal, path: string): Fix {
  const fix = { findingId: FIX_ID, diff: unifiedDiff(netEdits(steps, () => true)) };
  if (verdict.kind !== 'verified') {
    return {
      ...fix,
      status: verdict.kind === 'rejected' ? 'rejected' : 'suggested',
      reason: verdict.reason,
    };
  }
  const verification = `${path} failed ${REPEATS} times before it, and passed ${REPEATS} times after it.`;
  return { ...fix, status: 'verified', verification };
}
