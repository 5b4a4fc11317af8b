import * as core from '@actions/core';
import { workOnIssue } from '../../commands/issue/work-on-issue.js';
import {
  applyCommandArgument,
  isIssueCommand,
  readIssueTrigger,
} from '../../commands/repair/issue-trigger.js';
import { explain } from '../../core/errors.js';
import { incompleteReasons, type Report } from '../../core/records/report.js';
import { EXIT_CODES } from '../../core/records/verdict.js';
import { postAnswer } from '../../publish/post-answer.js';
import { logSafeText } from '../../report/log-safe-text.js';
import { render } from '../../report/render.js';
import { createActionStep } from './action-step.js';
import { readRepairLabel } from './inputs.js';
import { skipStep, writeJobSummary, writeReportOutputs } from './outputs.js';
import type { ActionEvent } from './read-event.js';

const ISSUE_COMMANDS_HELP =
  'On an issue, `/codecraft fix` fixes the bug and `/codecraft build <prompt>` adds a feature, each in a draft pull request. The other commands are for pull requests.';

/** Works on an issue that a maintainer labelled or gave a command on. Returns the exit code. */
export async function handleIssueEvent(event: ActionEvent, signal: AbortSignal): Promise<number> {
  const policy = { label: readRepairLabel(), onOpening: false };
  const trigger = readIssueTrigger(event.eventName, event.payload, policy);
  if (typeof trigger === 'string') return skipStep(trigger);

  const { options, address: repository, runUrl, context } = await createActionStep(event, signal);
  const { github } = options;
  const { number, login, text, command, comment } = trigger;
  if (!(await github.mayWrite(repository, login))) {
    return skipStep(`A repair needs write permission, which ${login} does not have.`);
  }

  const address = { ...repository, number };
  if (comment) {
    await github.acknowledge(address, comment).catch((it) => context.log.warn(explain(it)));
    if (!isIssueCommand(command)) {
      await postAnswer(comment, ISSUE_COMMANDS_HELP, { github, pull: address });
      return skipStep(ISSUE_COMMANDS_HELP);
    }
  }

  const work = applyCommandArgument(
    text ? { ...text, address } : await github.getIssue(address),
    trigger,
  );
  const report = await workOnIssue({ ...options, sarif: [], ...work, runUrl });
  core.info(render(report, 'text', { color: true }));
  await writeJobSummary(render(report, 'markdown').trimEnd());
  await writeReportOutputs(report);
  return logIssueResult(report);
}

/** An unfixed bug does not fail the default branch's job. Failing to answer the issue does. */
function logIssueResult(report: Report): number {
  const { command, published, policy } = report;
  const gaps = incompleteReasons(report);
  if (gaps.length === 0) return EXIT_CODES.passed;
  const fails = !published?.review || policy.failOnIncomplete;
  (fails ? core.error : core.warning)(
    logSafeText(`The ${command} is incomplete. ${gaps.join(' ')}`),
  );
  return fails ? EXIT_CODES.incomplete : EXIT_CODES.passed;
}
