import { z } from 'zod';
import { accountSchema, isBot } from '../../github/accounts.js';
import { commentSchema, type GitHubComment } from '../../github/comments.js';
import { commandFromComment } from '../comment/answer-command.js';
import type { ParsedCommand } from '../comment/parse-command.js';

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

/** A request made on an issue. The requester's permission has not been checked yet. */
export interface IssueTrigger {
  readonly number: number;
  readonly login: string;
  /** The issue as the requester saw it, since its author could edit it afterwards. */
  readonly text?: { readonly title: string; readonly body: string };
  readonly command: ParsedCommand;
  /** Absent if the request came from a label or a new issue. */
  readonly comment?: GitHubComment;
}

export interface TriggerPolicy {
  readonly label: string;
  /** Whether opening an issue requests its repair. */
  readonly onOpening: boolean;
}

/** Reads an `issues` or `issue_comment` event. Returns a string to say why it requests nothing. */
export function readIssueTrigger(
  name: string,
  payload: unknown,
  policy: TriggerPolicy,
): IssueTrigger | string {
  const event = eventSchema.safeParse(payload).data;
  if (!event || event.issue.pull_request) return 'The event is of no issue.';
  const { number, title, body, state } = event.issue;
  if (state === 'closed') return 'The issue is closed.';

  const request =
    name === 'issue_comment' ? readCommentEvent(event) : readIssueEvent(event, policy);
  if (typeof request === 'string') return request;
  return {
    number,
    text: title === undefined ? undefined : { title, body: body ?? '' },
    ...request,
  };
}

type RequestedCommand = Pick<IssueTrigger, 'login' | 'command' | 'comment'>;

function readCommentEvent({ action, comment }: IssueEvent): RequestedCommand | string {
  if (action !== 'created') return 'Only a new comment can give a command.';
  const command = comment && commandFromComment(comment);
  if (!command || !comment.user) return 'The comment is no command from a person.';
  return { login: comment.user.login, command, comment };
}

function readIssueEvent(
  { action, issue, label, sender }: IssueEvent,
  policy: TriggerPolicy,
): RequestedCommand | string {
  const isLabelled =
    action === 'labeled' && label?.name.toLowerCase() === policy.label.toLowerCase();
  const isOpened = action === 'opened' && policy.onOpening;
  if (!isLabelled && !isOpened) return `A repair starts with the label \`${policy.label}\`.`;

  const requester = sender ?? (isOpened ? issue.user : undefined);
  if (!requester || isBot(requester)) return 'Only a person can ask for a repair.';
  return { login: requester.login, command: { name: 'fix', argument: '' } };
}

export function isIssueCommand({ name }: ParsedCommand): boolean {
  return name === 'fix' || name === 'build';
}

/** The text after the command is the prompt for a build, and a hint for a repair. */
export function applyCommandArgument<Text extends { body: string }>(
  issue: Text,
  { command: { name, argument } }: IssueTrigger,
): { issue: Text; prompt?: string } {
  if (name === 'build') return { issue, prompt: argument };
  if (argument === '') return { issue };
  return { issue: { ...issue, body: `${issue.body}\n\nA maintainer adds: ${argument}` } };
}
