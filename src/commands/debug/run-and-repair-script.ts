import { declaredProjects } from '../../config/projects.js';
import { isPython } from '../../core/paths/file-roles.js';
import type { Sandbox } from '../../core/ports/sandbox.js';
import type { Project } from '../../core/records/project.js';
import type { Report, Skipped } from '../../core/records/report.js';
import type { Script } from '../../core/records/script.js';
import { toFix } from '../../fix/fix-report.js';
import { unifiedDiff } from '../../gate/diff.js';
import { unverified } from '../../gate/refusal.js';
import { createRescan } from '../../gate/static/rescan.js';
import { combineEdits, SCRIPT_FIX_ID, type ScriptEdit } from '../../gate/submissions/script.js';
import { describeProof } from '../../gate/test-runs/proof-tests.js';
import { verify } from '../../gate/verify.js';
import { type Job, withSandbox } from '../../pipeline/job.js';
import { assembleTaskReport, type TaskResult } from '../../pipeline/report/task-report.js';
import { openTestedProject } from '../../prove/tested-project.js';
import { findProjects } from '../../toolchains/discovery/find-projects.js';
import { ownerOf } from '../../toolchains/discovery/ownership.js';
import { createInstallRequest } from '../../toolchains/install.js';
import {
  type ExecuteScript,
  openScript,
  type ScriptExecution,
  type ScriptInvocation,
  scriptAsTestRunner,
} from '../../toolchains/script/execute-script.js';
import { fixScript } from './fix-script.js';

/** Runs a script once and, under `debug`, repairs it if it fails. It applies no repair. */
export function runAndRepairScript(job: Job, invocation: ScriptInvocation): Promise<Report> {
  const { command, stopwatch } = job;
  const { path, limits } = invocation;
  return withSandbox(job, async (sandbox) => {
    const execute = await stopwatch.time('install', () => install(job, sandbox, invocation));
    const first = await stopwatch.time('run', () => execute([]));
    const succeeded = !first.run.failure;
    const outcome = succeeded ? 'passed' : 'failed';
    const script: Script = { path, limits, outcome, run: first.run, repairs: [] };
    if (command === 'run' || succeeded)
      return assembleTaskReport(job, { succeeded, parts: { script } });
    return assembleTaskReport(
      job,
      await stopwatch.time('fix', () => debugScript(job, script, execute, first)),
    );
  });
}

async function debugScript(
  job: Job,
  script: Script,
  execute: ExecuteScript,
  first: ScriptExecution,
): Promise<TaskResult> {
  const { path } = script;
  const failing = { path, head: job.change.head, execute, session: job.session };
  const { steps, reason: stillFails, modelFailed } = await fixScript(failing, first);
  const verdict = stillFails
    ? unverified(stillFails)
    : await verifySteps(job, execute, path, steps);
  const repairs = steps.map(({ by, description, run }) => ({ by, description, run }));
  const fix = toFix(SCRIPT_FIX_ID, unifiedDiff(combineEdits(steps)), verdict);
  if (verdict.kind === 'verified') {
    const verification = describeProof({ tests: [path] }, 'it');
    const parts = { script: { ...script, outcome: 'repaired', repairs } } as const;
    return { succeeded: true, parts, fixes: [{ ...fix, verification }], commits: verdict.commits };
  }
  const { reason } = verdict;
  const fixes = steps.length > 0 ? [fix] : [];
  const skipped: Skipped[] = modelFailed ? [{ stage: 'fix', reason, incomplete: true }] : [];
  return { succeeded: false, parts: { script: { ...script, repairs, reason } }, fixes, skipped };
}

async function install(
  job: Job,
  sandbox: Sandbox,
  invocation: ScriptInvocation,
): Promise<ExecuteScript> {
  const { head } = job.change;
  const kind = isPython(invocation.path) ? 'python' : 'node';
  const projects = await findProjects(head, declaredProjects(job.config));
  const standalone: Project = { id: `${kind}:`, folder: '', kind, dependsOn: [], settings: {} };
  const project = ownerOf(projects, invocation.path) ?? standalone;
  const timeoutMs = job.budget.remainingMs();
  return openScript(
    await createInstallRequest({
      ...job.installContext,
      head,
      sandbox,
      project,
      projects,
      timeoutMs,
    }),
    invocation,
  );
}

async function verifySteps(
  job: Job,
  execute: ExecuteScript,
  path: string,
  steps: readonly ScriptEdit[],
) {
  const { change, budget, scanners } = job;
  const { redact } = job.redactor;
  const project = await openTestedProject({
    change,
    runner: scriptAsTestRunner(execute, path),
    budget,
    testTimeoutMs: 0,
  });
  const rescan = createRescan(scanners);
  const gate = { project, budget, rescan, flaky: [], allowedFailures: [], redact };
  return verify({ kind: 'script', gate, path, steps });
}
