import type { AgentSession } from '../../agent/session.js';
import { matchesGlobs } from '../../core/paths/globs.js';
import type { Tool } from '../../core/ports/model.js';
import { readChangedFile } from '../../core/records/change.js';
import { type Issue, textOfIssue } from '../../core/records/issue.js';
import { bestDiagnosis, type Diagnosis } from '../../core/records/repair.js';
import { type CodeIndex, indexCode } from '../../locate/code-index.js';
import { rankPlaces } from '../../locate/rank.js';
import { openGate } from '../../pipeline/gating.js';
import type { Job } from '../../pipeline/job.js';
import { planTests } from '../../pipeline/projects.js';
import { libraryOf } from '../../pipeline/reviewing.js';
import { type Testing, whileTesting } from '../../pipeline/testing.js';
import type { Mending, Progress } from './assemble.js';
import { patchIssue } from './coder.js';
import { createCritic } from './critic.js';
import { explore } from './explorer.js';
import { reproduceIssue, type Showing } from './reproducer.js';
import { type Targets, targetsOf, withEvidence } from './targets.js';
import { createExplorerTools } from './tools.js';

const NO_SUITE: Showing = { kind: 'unshown', reason: 'No test can run on this code here.' };

/** From an issue to a verified patch. It publishes nothing. Only the explorer gets `moreTools`. */
export async function attemptRepair(
  job: Job,
  issue: Issue,
  moreTools: readonly Tool[],
): Promise<Progress> {
  const { change, config, session, stopwatch } = job;
  const { index, ranking } = await stopwatch.time('plan', async () => {
    const index = await indexOf(job);
    // The reasons quote words of the issue, in pieces that redaction would not know again.
    return { index, ranking: rankPlaces(index, job.redactor.redact(textOfIssue(issue))) };
  });
  const plan = { ranking, unread: index.unread };
  if (!session || config.fix === 'off' || index.units.length === 0) return plan;

  const tools = createExplorerTools(index, libraryOf(job));
  const exploration = await stopwatch.time('explore', () =>
    explore({ issue, change, index, session, tools: [...tools, ...moreTools] }, ranking),
  );
  const diagnosis = bestDiagnosis(exploration.diagnoses);
  const targets = diagnosis && (await targetsOf(issue, diagnosis, { change, index }));
  if (!diagnosis || !targets) return { ...plan, exploration };

  const narrowed = await narrowTo(targets, job);
  return whileTesting(narrowed, await planTests(narrowed), async (testing) => {
    const suspicion = { issue, diagnosis, targets, tools, session };
    const mending = await mend(narrowed, await testing, suspicion);
    return { ...plan, exploration, mending };
  });
}

export function indexOf({ change, config }: Job): Promise<CodeIndex> {
  return indexCode(change.head, matchesGlobs(config.ignore));
}

/** The suspected files stand for a change: they choose the projects, and are measured by coverage. */
async function narrowTo(targets: Targets, job: Job): Promise<Job> {
  const touchedPaths = targets.map(({ file }) => file.path);
  const files = await Promise.all(touchedPaths.map((path) => readChangedFile(job.change, path)));
  return { ...job, change: { ...job.change, files, touchedPaths } };
}

interface Suspicion {
  readonly issue: Issue;
  readonly diagnosis: Diagnosis;
  readonly targets: Targets;
  readonly tools: readonly Tool[];
  readonly session: AgentSession;
}

async function mend(job: Job, testing: Testing, suspicion: Suspicion): Promise<Mending> {
  const { issue, session } = suspicion;
  const [suspect] = suspicion.targets;
  const { labs, gate: shared } = openGate(job, testing);
  const lab = labs.find(({ code }) => code.some(({ path }) => path === suspect.file.path));

  const showing = lab
    ? await job.stopwatch.time('prove', () => reproduceIssue(lab, issue, suspect, session))
    : NO_SUITE;
  const targets =
    showing.kind === 'reproduced'
      ? withEvidence(suspicion.targets, showing.evidence)
      : suspicion.targets;
  const { finding } = targets[0];
  if (showing.kind === 'contradicted' || showing.kind === 'stopped') {
    return { testing, finding, showing };
  }

  const critic = createCritic({
    rescan: shared.rescan,
    gate: lab && { ...shared, lab },
    whyUntested: showing.kind === 'unshown' ? showing.reason : '',
  });
  const coding = await job.stopwatch.time('fix', () =>
    patchIssue({ ...suspicion, change: job.change, targets, critic }),
  );
  return { testing, finding, showing, coding };
}
