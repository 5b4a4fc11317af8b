import { nearestName } from '../../config/nearest-name.js';
import { explain } from '../../core/errors.js';
import { type Command, incompleteReasons } from '../../core/records/report.js';
import { isBot } from '../../github/accounts.js';
import { retryUntilConfirmed } from '../../github/api.js';
import type { GitHubComment } from '../../github/comments.js';
import { createReviewContext } from '../../pipeline/stages/model-review.js';
import { postAnswer } from '../../publish/post-answer.js';
import { headline } from '../../report/markdown/headline-and-footer.js';
import { renderAnswer } from '../../report/markdown/model-answer.js';
import { code, joinBlocks, link, safeText, table } from '../../report/markdown/syntax.js';
import { answerQuestion } from '../../review/answer-question.js';
import { readMarker } from '../../store/comment-marker.js';
import type { CommentContext, CommentRequest } from './comment-context.js';
import { COMMENT_COMMANDS, type ParsedCommand, parseCommand } from './parse-command.js';
import { dismissFinding, rememberRule } from './update-memory.js';

const MAX_QUESTION_LENGTH = 4000;
const FORK_NOTICE =
  "This job holds secrets, so it does not run a fork's code. The `pull_request` job does, without them.";

type Handler = (request: CommentRequest, context: CommentContext) => Promise<string> | string;

const HANDLERS: Record<keyof typeof COMMENT_COMMANDS, Handler> = {
  review: (_, context) => runAndReport('review', context),
  test: (_, context) => (context.pull.isFork ? FORK_NOTICE : runAndReport('test', context)),
  fix: (_, context) => runAndReport('fix', context),
  ignore: dismissFinding,
  ask: answerAskCommand,
  remember: rememberRule,
  help: formatHelp,
};

/** Ignores comments from bots and from CodeCraft, because they may quote a command. */
export function commandFromComment({ body, user }: GitHubComment): ParsedCommand | undefined {
  return !user || isBot(user) || readMarker(body) ? undefined : parseCommand(body);
}

/** Acknowledges a command, runs it, and posts the answer or the error. */
export async function answerCommand(
  { name, argument }: ParsedCommand,
  comment: GitHubComment,
  context: CommentContext,
): Promise<void> {
  const { github, pull, redactor, log } = context;
  await retryUntilConfirmed(() => github.acknowledge(pull, comment)).catch((error: unknown) =>
    log.warn(explain(error)),
  );
  const request = { comment, argument, author: comment.user?.login ?? '' };
  const handle = new Map(Object.entries(HANDLERS)).get(name) ?? (() => formatUnknownCommand(name));
  let answer: string;
  try {
    answer = await handle(request, context);
  } catch (error) {
    const apology = `That did not work. ${safeText(redactor.redact(explain(error)), 1000)}`;
    await postAnswer(comment, apology, context).catch(() => {});
    throw error;
  }
  await postAnswer(comment, answer, context);
}

async function runAndReport(command: Command, context: CommentContext): Promise<string> {
  if (context.pull.isClosed) return 'This pull request is closed.';
  const report = await context.run(command, { isRequested: true });
  const [gap] = incompleteReasons(report);
  const pushed = report.published?.commit;
  return joinBlocks([
    [
      `**${headline(report)}** on ${code(context.pull.headSha.slice(0, 7))}.`,
      pushed && `Pushed ${code(pushed.slice(0, 7))}.`,
      `The summary above has the details, and so has ${link('the run', context.runUrl)}.`,
    ]
      .filter(Boolean)
      .join(' '),
    gap !== undefined && safeText(gap, 800),
    report.command !== command && FORK_NOTICE,
  ]);
}

async function answerAskCommand(
  { comment, argument }: CommentRequest,
  context: CommentContext,
): Promise<string> {
  if (argument === '') return 'Give the question too, as in `/codecraft ask Why is this safe?`';
  if (argument.length > MAX_QUESTION_LENGTH) {
    return `A question may have ${MAX_QUESTION_LENGTH} characters. Shorten it, and ask again.`;
  }
  const { path, line, in_reply_to_id: threadId } = comment;
  const inline = threadId ? await context.github.listInlineComments(context.pull) : [];
  const thread = inline
    .filter(({ id, in_reply_to_id }) => id < comment.id && (in_reply_to_id ?? id) === threadId)
    .map(({ user, body }) => `${user?.login}: ${body.replace(/^<!--.*-->\s*/, '')}`);
  const place = path === undefined ? undefined : { path, line: line ?? undefined };

  return context.withJob(async (job) => {
    if (!job.session)
      return 'Answering needs a model. Give the step a key, such as `gemini-api-key`.';
    const reviewContext = await createReviewContext(job, job.session, []);
    const outcome = await answerQuestion({ text: argument, place, thread }, reviewContext);
    if (outcome.kind === 'failed')
      return `The model gave no answer. ${safeText(outcome.reason, 800)}`;
    const answer = renderAnswer(job.redactor.redact(outcome.reply.answer));
    return joinBlocks([
      answer || 'The model had nothing to say.',
      "<sub>A model's answer. Nothing was run to check it.</sub>",
    ]);
  });
}

function formatHelp(): string {
  const rows = Object.entries(COMMENT_COMMANDS).map(([name, { argument, does }]) => [
    code(`/codecraft ${name} ${argument}`),
    does,
  ]);
  return joinBlocks([table(['Command', 'What it does'], rows), 'Commands need write permission.']);
}

function formatUnknownCommand(name: string): string {
  const nearest = nearestName(name, Object.keys(COMMENT_COMMANDS));
  const guess = nearest ? ` Did you mean \`/codecraft ${nearest}\`?` : '';
  return joinBlocks([`There is no command ${code(name, 40)}.${guess}`, formatHelp()]);
}
