import { quoted, sections } from '../../agent/quoting.js';
import { runAgent } from '../../agent/run.js';
import type { AgentSession } from '../../agent/session.js';
import type { Tool } from '../../core/ports/model.js';
import type { Change } from '../../core/records/change.js';
import type { Issue } from '../../core/records/issue.js';
import type { Diagnosis, RepairAttempt } from '../../core/records/repair.js';
import { retryWith, TRIES } from '../../fix/agent.js';
import { unifiedDiff } from '../../gate/diff.js';
import type { Verified } from '../../gate/sealing.js';
import { CODE_LEGEND, describeIssue, listPlaces, UNTRUSTED_NOTICE } from './briefing.js';
import type { Critic, Critique } from './critic.js';
import { type ProposedPatch, partsOf, patchSchema } from './edits.js';
import { askRootCause, type Exhibit } from './opinions.js';
import { PASS_MARK } from './score.js';
import type { Targets } from './targets.js';

const SYSTEM = sections(
  `You mend the bug in an issue with the smallest edit that treats its cause. The project's tests then decide.
- Edit only the files shown, in or near the functions shown. Keep their style, and what they do for other input.
- Never special-case the reported input, just delete the code, swallow an error, silence a checker or touch a test.
- Add no line that the tests do not run.
If you see no sound fix, give no edits, and say why in the summary.`,
  CODE_LEGEND,
  UNTRUSTED_NOTICE,
);

export interface Assignment {
  readonly issue: Issue;
  readonly change: Change;
  readonly diagnosis: Diagnosis;
  readonly targets: Targets;
  readonly tools: readonly Tool[];
  readonly critic: Critic;
  readonly session: AgentSession;
}

export interface Try {
  readonly attempt: RepairAttempt;
  /** What may be pushed. */
  readonly verified?: Verified;
  /** What the coder is told, if another try could do better. */
  readonly objection?: string;
  readonly modelFailure?: string;
}

export interface Coding {
  readonly tries: readonly Try[];
  /** The coder's words, if it gave up. */
  readonly refusal?: string;
  readonly modelFailures: readonly string[];
}

/** The coder's tries, each with what the critic and the gate made of the one before it. */
export async function patchIssue(assignment: Assignment): Promise<Coding> {
  const { tools, session } = assignment;
  const background = await backgroundOf(assignment);
  const tries: Try[] = [];

  const outcome = await runAgent(
    {
      name: 'coder',
      system: SYSTEM,
      prompt: background.full,
      shorterPrompt: () => background.short,
      reply: patchSchema,
      maxOutputTokens: 1600,
      priority: 'reserved',
      tools,
      maxTries: TRIES,
      async check(patch) {
        if (patch.edits.length === 0) return undefined;
        const tried = await tryPatch(patch, background, assignment);
        const { verdict, reason = '' } = tried.attempt;
        tries.push(tried);
        session.log.info(`Patch ${tries.length} is ${verdict}. ${reason}`.trim());
        return tried.objection;
      },
    },
    session,
  );

  const failures = tries.flatMap(({ modelFailure }) => modelFailure ?? []);
  if (outcome.kind === 'failed') return { tries, modelFailures: [...failures, outcome.reason] };
  const { edits, summary } = outcome.reply;
  return { tries, refusal: edits.length === 0 ? summary : undefined, modelFailures: failures };
}

async function backgroundOf(assignment: Assignment): Promise<Exhibit['background']> {
  const { issue, change, diagnosis, targets, session } = assignment;
  const { evidence } = targets[0].finding;
  const listing = { change, redactor: session.redactor };
  const compose = (code: string): string =>
    sections(
      describeIssue(issue),
      code,
      quoted('suspected-cause', diagnosis.cause),
      evidence.kind === 'proven' ? quoted('failing-test', evidence.test) : '',
      evidence.kind === 'proven' ? quoted('output', evidence.output) : '',
    );
  const { places } = diagnosis;
  return {
    full: compose(await listPlaces(places, { ...listing, mostLines: 300, withSurroundings: true })),
    short: compose(await listPlaces(places, { ...listing, mostLines: 80 })),
  };
}

async function tryPatch(
  patch: ProposedPatch,
  background: Exhibit['background'],
  { targets, critic, session }: Assignment,
): Promise<Try> {
  const { summary } = patch;
  const edited = partsOf(patch, targets);
  if ('problem' in edited) {
    const attempt = { summary, diff: '', verdict: 'rejected', reason: edited.problem } as const;
    return { attempt, objection: retryWith(edited.problem) };
  }

  const diff = unifiedDiff(edited.parts.map(({ edit }) => edit));
  const exhibit = { background, diff, session };
  const tried = accountOf({ summary, diff }, await critic(edited.parts, exhibit));
  return tried.objection === undefined ? withRootCause(tried, exhibit) : tried;
}

function accountOf(patch: Pick<RepairAttempt, 'summary' | 'diff'>, critique: Critique): Try {
  const { verdict, score, opinion = '', modelFailure } = critique;
  if (verdict.kind === 'verified') {
    return { attempt: { ...patch, verdict: 'verified', score }, verified: verdict };
  }
  if (verdict.kind === 'unverified' && score && score.total < PASS_MARK) {
    const reason = `It scores ${score.total}, which is below ${PASS_MARK}. ${opinion}`.trim();
    return {
      attempt: { ...patch, verdict: 'rejected', reason, score },
      objection: retryWith(reason),
    };
  }
  const { kind, reason, output, unrunLines } = verdict;
  const objection = kind === 'rejected' || unrunLines ? retryWith(reason, output) : undefined;
  return { attempt: { ...patch, verdict: kind, reason, score }, objection, modelFailure };
}

/** A patch that singles out the test's input passes any gate, so a doubt holds it back. */
async function withRootCause(tried: Try, exhibit: Exhibit): Promise<Try> {
  const outcome = await askRootCause(exhibit);
  if (outcome.kind === 'failed') {
    const doubt = 'The model could not be asked whether it treats the root cause.';
    return { attempt: heldBack(tried.attempt, doubt), modelFailure: outcome.reason };
  }

  const { treatsRootCause: isTreated, reason: opinion } = outcome.reply;
  const attempt = { ...tried.attempt, rootCause: { isTreated, reason: opinion } };
  if (isTreated) return { ...tried, attempt };
  const doubt = 'A second reading finds that it treats only the symptom.';
  return { attempt: heldBack(attempt, doubt), objection: retryWith(`${doubt} ${opinion}`) };
}

function heldBack(attempt: RepairAttempt, doubt: string): RepairAttempt {
  const reason = `${attempt.reason ?? 'The tests pass with it.'} ${doubt}`;
  return { ...attempt, verdict: 'unverified', reason };
}
