import { z } from 'zod';
import { accountSchema, isBot } from '../../github/accounts.js';
import { type Comment, commentSchema } from '../../github/comments.js';
import { commandIn } from '../comment/answer.js';
import type { TypedCommand } from '../comment/command.js';

export const DEFAULT_LABEL = 'codecraft';

const eventSchema = z.object({
  action: z.string(),
  issue: z.object({
    number: z.int().positive(),
    title: z.string().optional(),
    body: z.string().nullish(),
    state: z.string().optional(),
    pull_request: z.unknown().optional(),
    user: accountSchema.nullish(),
  }),
  label: z.object({ name: z.string() }).nullish(),
  comment: commentSchema.optional(),
  sender: accountSchema.nullish(),
});

type IssueEvent = z.output<typeof eventSchema>;

/** What somebody asks for on an issue. Whether they may is for GitHub to say. */
export interface Trigger {
  readonly number: number;
  readonly login: string;
  /** The issue as the asker saw it, which its author could otherwise edit meanwhile. */
  readonly text?: { readonly title: string; readonly body: string };
  readonly command: TypedCommand;
  /** Absent if a label or a new issue asked. */
  readonly comment?: Comment;
}

export interface TriggerPolicy {
  readonly label: string;
  /** Whether to open an issue is to ask for its repair. */
  readonly onOpening: boolean;
}

/** Reads an `issues` or `issue_comment` event. A string says why it asks for nothing. */
export function triggerIn(name: string, payload: unknown, policy: TriggerPolicy): Trigger | string {
  const event = eventSchema.safeParse(payload).data;
  if (!event || event.issue.pull_request) return 'The event is of no issue.';
  const { number, title, body, state } = event.issue;
  if (state === 'closed') return 'The issue is closed.';

  const asking = name === 'issue_comment' ? inComment(event) : inIssue(event, policy);
  if (typeof asking === 'string') return asking;
  return { number, text: title === undefined ? undefined : { title, body: body ?? '' }, ...asking };
}

type Asking = Pick<Trigger, 'login' | 'command' | 'comment'>;

function inComment({ action, comment }: IssueEvent): Asking | string {
  if (action !== 'created') return 'Only a new comment can give a command.';
  const command = comment && commandIn(comment);
  if (!command || !comment.user) return 'The comment is no command from a person.';
  return { login: comment.user.login, command, comment };
}

function inIssue(
  { action, issue, label, sender }: IssueEvent,
  policy: TriggerPolicy,
): Asking | string {
  const isLabelled =
    action === 'labeled' && label?.name.toLowerCase() === policy.label.toLowerCase();
  const isOpened = action === 'opened' && policy.onOpening;
  if (!isLabelled && !isOpened) return `A repair starts with the label \`${policy.label}\`.`;

  const asker = sender ?? (isOpened ? issue.user : undefined);
  if (!asker || isBot(asker)) return 'Only a person can ask for a repair.';
  return { login: asker.login, command: { name: 'fix', argument: '' } };
}

export function isForIssues({ name }: TypedCommand): boolean {
  return name === 'fix' || name === 'build';
}

/** What the writer said after the command is a build's prompt, and a hint for a repair. */
export function workOf<Text extends { body: string }>(
  issue: Text,
  { command: { name, argument } }: Trigger,
): { issue: Text; prompt?: string } {
  if (name === 'build') return { issue, prompt: argument };
  if (argument === '') return { issue };
  return { issue: { ...issue, body: `${issue.body}\n\nA maintainer adds: ${argument}` } };
}
