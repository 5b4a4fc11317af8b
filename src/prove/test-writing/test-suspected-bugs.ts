import { z } from 'zod';
import { joinSections, quoteUntrusted } from '../../agent/prompt-text.js';
import { type AgentTask, runAgent } from '../../agent/run-agent.js';
import type { AgentSession } from '../../agent/session.js';
import { isTestFile } from '../../core/paths/file-roles.js';
import type { ToolResult } from '../../core/ports/model.js';
import { readChangedFile } from '../../core/records/change.js';
import { type Finding, isAtLeast, isSecret, worstFirst } from '../../core/records/finding.js';
import type { DroppedFinding, Skipped } from '../../core/records/report.js';
import { findingScore } from '../../core/records/score.js';
import { truncate } from '../../core/text/format.js';
import { withBackground } from '../../review/prompt/background.js';
import { LISTING_LEGEND, promptsAround } from '../../review/prompt/code-listing.js';
import {
  describeFinding,
  describeIntent,
  UNTRUSTED_NOTICE,
} from '../../review/prompt/shared-sections.js';
import type { CodeAccess } from '../../review/tools/code-access.js';
import { createReadingTools } from '../../review/tools/reading-tools.js';
import { languageOf } from '../../syntax/languages.js';
import type { TestedProject } from '../tested-project.js';
import { checkReproduction, type Reproduction, type SuspectedBug } from './check-reproduction.js';
import { writeTest } from './write-test.js';

const MAX_TESTED_FINDINGS = 8;
const MAX_PROMISE_LENGTH = 200;
const FAILS_ON_BASE =
  'The test fails without the change too, so its expectation is right only if these words promise it.';
const NOT_RUN_ON_BASE =
  'The test uses a name that the change adds, so it cannot run on the base. It fails as predicted only if the change, and not older code, brings the failure about.';
const TESTABLE_CATEGORIES = new Set(['logic', 'security', 'performance']);

const expectationSchema = z.object({
  reason: z.string().describe('One sentence.'),
  expectationIsRight: z.boolean(),
  failsAsPredicted: z.boolean(),
});

const JUDGE_PROMPT = joinSections(
  `A test was written to show a suspected bug, and it fails. A wrong test fails too, so judge the test. Its expectation is right only if its input is legal, and the code's names, docstrings, the author's description or plain sense demand what it expects. It fails as predicted only if the failure is the suspected one. If in doubt, say no.`,
  LISTING_LEGEND,
  UNTRUSTED_NOTICE,
);

interface TestedFindings {
  readonly findings: Finding[];
  readonly dropped: DroppedFinding[];
  readonly skipped: Skipped[];
}

export interface InvestigationContext {
  readonly session: AgentSession;
  readonly access: CodeAccess;
  /** What each finding's reviewer read and ran, by the finding's id. */
  readonly toolResults?: ReadonlyMap<string, readonly ToolResult[]>;
}

/** Has an agent try to show each serious finding by a test, which may prove or refute it. */
export async function testSuspectedBugs(
  project: TestedProject,
  findings: readonly Finding[],
  context: InvestigationContext,
): Promise<TestedFindings> {
  const testable = await Promise.all(
    findings.toSorted(worstFirst).map((finding) => asTestableBug(project, finding)),
  );
  const bugs = testable.flatMap((bug) => bug ?? []).slice(0, MAX_TESTED_FINDINGS);

  const results = await Promise.all(
    findings.map(async (finding) => {
      const bug = bugs.find((each) => each.finding === finding);
      return bug ? testFinding(project, bug, context, bugs.length) : kept(finding);
    }),
  );
  return {
    findings: results.flatMap((result) => result.findings),
    dropped: results.flatMap((result) => result.dropped),
    skipped: results.flatMap((result) => result.skipped),
  };
}

function kept(finding: Finding): TestedFindings {
  return { findings: [finding], dropped: [], skipped: [] };
}

function untested(finding: Finding, reason: string): TestedFindings {
  return { ...kept(finding), skipped: [{ stage: 'prove', reason, incomplete: true }] };
}

function refuted(finding: Finding): TestedFindings {
  // A scanner's match is a fact, so one passing test does not refute it.
  if (finding.evidence.kind !== 'reviewed') return kept(finding);
  const reason = 'The test that was written to show it passes.';
  return { findings: [], dropped: [{ finding, reason }], skipped: [] };
}

/** A scanner's finding needs a test only if the suite is not known to run its line. */
async function asTestableBug(
  project: TestedProject,
  finding: Finding,
): Promise<SuspectedBug | undefined> {
  const { path, evidence } = finding;
  // A reviewer may find that the change breaks a file which it does not edit.
  const isOwn =
    evidence.kind === 'reviewed' &&
    project.owns(path) &&
    project.runner.canCheck(path) &&
    !isTestFile(path);
  const file =
    project.code.find((each) => each.path === path) ??
    (isOwn && (await readChangedFile(project.change, path)));
  const isSerious =
    isAtLeast(finding.severity, 'medium') && TESTABLE_CATEGORIES.has(finding.category);
  const isSettled = isSecret(finding) || finding.evidence.kind === 'proven';
  // In a language that we cannot parse, nothing would show that the test runs the suspected code.
  if (!file || !languageOf(file.path) || !isSerious || isSettled) return undefined;
  const missed = project.suite.coverage.get(file.path)?.missed;
  const isUntested = missed?.includes(finding.line) ?? true;
  return finding.evidence.kind === 'reviewed' || isUntested ? { finding, file } : undefined;
}

async function testFinding(
  project: TestedProject,
  bug: SuspectedBug,
  { session, access, toolResults }: InvestigationContext,
  tasksAtOnce: number,
): Promise<TestedFindings> {
  const { finding, file } = bug;
  const { results, stopReason } = await writeTest(
    project,
    {
      name: 'test',
      goal: 'reproduce',
      access,
      toolResults: toolResults?.get(finding.id),
      tasksAtOnce,
      file,
      places: [finding],
      definition: finding.definition,
      request: joinSections(
        quoteUntrusted('suspected-bug', describeFinding(finding)),
        'Find out whether this bug is real, and give one test that expects the right behaviour: it must fail while the bug is there, and pass once it is fixed in any sound way. If your runs show that the code is right, give the passing test that shows it.',
      ),
      maxOutputTokens: 1000,
      check: (test, promise) => checkReproduction(project, { ...bug, promise }, test, access),
    },
    session,
  );
  if (stopReason) return untested(finding, stopReason);
  const last = results.at(-1);
  if (last?.kind === 'reproduced')
    return judgeExpectation(project, bug, last, { session, access, toolResults });
  // A test that was rewritten until it passed refutes nothing.
  const hasFailed = results.some(({ kind }) => kind === 'inconclusive');
  if (last?.kind === 'contradicted' && !hasFailed) return refuted(finding);
  const objection = results.findLast((each) => 'objection' in each)?.objection;
  return objection ? unproven(finding, objection) : kept(finding);
}

/** The objection's first sentence says why. The rest is advice and output for the model. */
function unproven(finding: Finding, objection: string): TestedFindings {
  const [why] = objection.split(/(?<=\.)\s/, 1);
  const reason = `No test was accepted for the finding at ${finding.path}:${finding.line}. ${why}`;
  return { ...kept(finding), skipped: [{ stage: 'prove', reason, incomplete: false }] };
}

async function judgeExpectation(
  project: TestedProject,
  { finding, file }: SuspectedBug,
  { evidence, promise, usesNewName }: Extract<Reproduction, { kind: 'reproduced' }>,
  { session, access, toolResults }: InvestigationContext,
): Promise<TestedFindings> {
  const { change } = project;
  const task: AgentTask<z.output<typeof expectationSchema>> = {
    name: 'test-judge',
    system: JUDGE_PROMPT,
    ...(await promptsAround(file, [finding], (listing) =>
      joinSections(
        describeIntent(change),
        listing,
        quoteUntrusted('suspected-bug', describeFinding(finding)),
        quoteUntrusted('test', evidence.test),
        quoteUntrusted('output', evidence.output),
        usesNewName && NOT_RUN_ON_BASE,
        promise && `${FAILS_ON_BASE}\n${quoteUntrusted('promise', promise)}`,
      ),
    )),
    reply: expectationSchema,
    tools: createReadingTools(access),
    maxSteps: 2,
    tokenShare: 0.15,
    maxOutputTokens: 300,
    preferredOutputTokens: 1000,
    priority: 'reserved',
  };
  const background = {
    change,
    places: [{ file, range: finding }],
    toolResults: toolResults?.get(finding.id),
  };
  const outcome = await runAgent(await withBackground(task, background, session), session);
  if (outcome.kind === 'failed') return untested(finding, outcome.reason);
  const { expectationIsRight, failsAsPredicted } = outcome.reply;
  if (!expectationIsRight)
    return unproven(finding, 'The judge found that the failing test expects the wrong thing.');
  if (!failsAsPredicted)
    return unproven(finding, 'The judge found that the test fails for another reason.');
  const broken =
    promise &&
    `The change promises "${truncate(promise.replace(/\s+/g, ' '), MAX_PROMISE_LENGTH)}", and the test fails with or without it.`;
  const message = [finding.message, broken].filter(Boolean).join(' ');
  return kept({ ...finding, message, score: findingScore(finding.severity, 'proven'), evidence });
}
