import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import {
  REQUIRED_CHECK,
  renderWorkflowFile,
} from '../../../src/commands/init/workflow-template.js';
import { evaluate, interpolate, readProjectFile } from '../../support/workflow.js';

const PULL = { number: 7, state: 'open', draft: false, head: { sha: 'abc' } };

function event(event_name: string, payload: { action: string; [field: string]: unknown }) {
  return { github: { event_name, event: payload, ref: 'refs/heads/main', workflow: 'CodeCraft' } };
}

function onPull(action: string, fields = {}, label = 'bug') {
  const pull_request = { ...PULL, ...fields };
  return event('pull_request', { action, number: 7, pull_request, label: { name: label } });
}

function comments(body: string) {
  const created = { action: 'created', comment: { id: 99, body } };
  return [
    event('issue_comment', { ...created, issue: { number: 7, pull_request: {} } }),
    event('issue_comment', { ...created, issue: { number: 3 } }),
    event('pull_request_review_comment', { ...created, pull_request: PULL }),
  ];
}

function issueLabel(name: string) {
  return event('issues', { action: 'labeled', issue: { number: 3 }, label: { name } });
}

const PUSHES = ['opened', 'synchronize', 'reopened', 'ready_for_review'];
const WITH_VERDICT = [
  ...[...PUSHES, 'edited', 'labeled', 'unlabeled'].map((action) => onPull(action)),
  event('merge_group', { action: 'checks_requested', merge_group: { head_sha: 'abc' } }),
];
const TASKS = [
  ...comments('/codecraft review'),
  issueLabel('codecraft'),
  onPull('closed', { state: 'closed' }),
  onPull('synchronize', { draft: true }),
];
const IGNORED = [
  ...comments('Looks good.'),
  issueLabel('bug'),
  onPull('edited', { state: 'closed' }),
  onPull('labeled', { state: 'closed' }, 'codecraft'),
];

/** The job that an event starts, if it starts the workflow at all. */
function jobFor(text: string, id: string, contexts: ReturnType<typeof event>) {
  const { on, jobs, concurrency } = parse(text);
  const { event_name, event: payload } = contexts.github;
  if (!(event_name in on) || on[event_name]?.types.includes(payload.action) === false) return;
  const job = jobs[id];
  return {
    name: interpolate(job.name, contexts),
    runs: Boolean(evaluate(job.if ?? 'true', contexts)),
    group: interpolate(job.concurrency ?? concurrency.group ?? concurrency, contexts),
  };
}

describe.each([
  ['the full workflow', renderWorkflowFile('gemini'), 'review'],
  ['our own workflow', readProjectFile('.github/workflows/codecraft.yml'), 'review'],
  ['the sharded example', readProjectFile('examples/sharded-workflow.yml'), 'publish'],
])('%s', (_, text, id) => {
  it('runs the required job for each event of an open pull request, and for a merge queue', () => {
    const jobs = WITH_VERDICT.map((it) => jobFor(text, id, it));

    expect(jobs).toMatchObject(WITH_VERDICT.map(() => ({ name: REQUIRED_CHECK, runs: true })));
    expect(new Set(jobs.map((job) => job?.group)).size).toBe(2);
  });

  it('gives no other job that name, whether it runs or is skipped', () => {
    const names = [...TASKS, ...IGNORED].map((it) => jobFor(text, id, it)?.name);

    expect(names).not.toContain(REQUIRED_CHECK);
  });
});

describe('the minimal workflow', () => {
  const job = (contexts: ReturnType<typeof event>) =>
    jobFor(renderWorkflowFile('none', { minimal: true }), 'review', contexts);

  it.each([...PUSHES, 'edited'])('runs the required job on %s, one run at a time', (action) => {
    expect(job(onPull(action))).toEqual({ name: REQUIRED_CHECK, runs: true, group: 'codecraft-7' });
  });

  it('does not pass the required check for a draft or a closed pull request', () => {
    expect([...TASKS, ...IGNORED].map((it) => job(it)?.name)).not.toContain(REQUIRED_CHECK);
  });
});

it('starts a job for a command or our label only, and lets no comment displace a review', () => {
  const job = (contexts: ReturnType<typeof event>) =>
    jobFor(renderWorkflowFile('none'), 'review', contexts);

  expect(TASKS.map((it) => job(it)?.runs)).toEqual(TASKS.map(() => true));
  expect(IGNORED.map((it) => job(it)?.runs)).toEqual(IGNORED.map(() => false));
  const groups = comments('/codecraft fix').map((it) => job(it)?.group);
  expect(groups).not.toContain(job(onPull('opened'))?.group);
});

function recipeIn(path: string, action: string) {
  const blocks = readProjectFile(path).matchAll(/```yaml\n(.*?)```/gs);
  return parse([...blocks].find(([block]) => block.includes(action))?.[1] ?? '');
}

it("the docs' SARIF recipe uploads for the head, after a failure too, if there is a report", () => {
  const [action, upload] = recipeIn('docs/pull-requests.md', 'upload-sarif');
  const after = (outputs: object) => ({ ...onPull('opened'), steps: { [action.id]: { outputs } } });
  const reviewed = after({ 'report-sarif': 'report.sarif' });

  expect(upload.if).toMatch(/^always\(\)/);
  expect(evaluate(upload.if, reviewed)).toBeTruthy();
  expect(evaluate(upload.if, after({}))).toBeFalsy();
  expect(parse(interpolate(JSON.stringify(upload.with), reviewed))).toMatchObject({
    sarif_file: 'report.sarif',
    ref: 'refs/pull/7/head',
    sha: 'abc',
  });
});
