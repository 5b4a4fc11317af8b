import { nearestName } from '../../config/nearest.js';
import { explain } from '../../core/errors.js';
import { type Command, gapsOf } from '../../core/records/report.js';
import { isBot } from '../../github/accounts.js';
import { untilConfirmed } from '../../github/calls.js';
import type { Comment } from '../../github/comments.js';
import { briefingFor } from '../../pipeline/reviewing.js';
import { postAnswer } from '../../publish/answer.js';
import { renderAnswer } from '../../report/markdown/answer.js';
import { headline } from '../../report/markdown/headline.js';
import { code, joinBlocks, link, prose, table } from '../../report/markdown/syntax.js';
import { answerQuestion } from '../../review/question.js';
import { readMarker } from '../../store/marker.js';
import {
  COMMANDS,
  type CommandName,
  isCommandName,
  parseCommand,
  type TypedCommand,
} from './command.js';
import type { Desk, Request } from './desk.js';
import { dismissFinding, rememberRule } from './remembering.js';

const MOST_QUESTION_CHARACTERS = 4000;
const FORK =
  "This job holds secrets, so it does not run a fork's code. The `pull_request` job does, without them.";

const HANDLERS: Record<CommandName, (request: Request, desk: Desk) => Promise<string> | string> = {
  review: (_, desk) => runAndReport('review', desk),
  test: (_, desk) => (desk.pull.isFork ? FORK : runAndReport('test', desk)),
  fix: (_, desk) => runAndReport('fix', desk),
  ignore: dismissFinding,
  ask,
  remember: rememberRule,
  help,
};

/** The command that a person gave in a comment. Our own answers may quote one, and bots echo. */
export function commandIn({ body, user }: Comment): TypedCommand | undefined {
  return !user || isBot(user) || readMarker(body) ? undefined : parseCommand(body);
}

/** Acknowledges a writer's command, carries it out, and answers. A failure is answered too. */
export async function answerCommand(
  { name, argument }: TypedCommand,
  comment: Comment,
  desk: Desk,
): Promise<void> {
  const { github, pull, redactor, log } = desk;
  await untilConfirmed(() => github.acknowledge(pull, comment)).catch((error: unknown) =>
    log.warn(explain(error)),
  );
  const request = { comment, argument, author: comment.user?.login ?? '' };
  let answer: string;
  try {
    answer = isCommandName(name) ? await HANDLERS[name](request, desk) : unknown(name);
  } catch (error) {
    const apology = `That did not work. ${prose(redactor.redact(explain(error)), 1000)}`;
    await postAnswer(comment, apology, desk).catch(() => {});
    throw error;
  }
  await postAnswer(comment, answer, desk);
}

async function runAndReport(command: Command, desk: Desk): Promise<string> {
  if (desk.pull.isClosed) return 'This pull request is closed.';
  const report = await desk.run(command, { isRequested: true });
  const [gap] = gapsOf(report);
  const pushed = report.published?.commit;
  return joinBlocks([
    [
      `**${headline(report)}** on ${code(desk.pull.headSha.slice(0, 7))}.`,
      pushed && `Pushed ${code(pushed.slice(0, 7))}.`,
      `The summary above has the details, and so has ${link('the run', desk.runUrl)}.`,
    ]
      .filter(Boolean)
      .join(' '),
    gap !== undefined && prose(gap, 800),
    report.command !== command && FORK,
  ]);
}

async function ask({ comment, argument }: Request, desk: Desk): Promise<string> {
  if (argument === '') return 'Give the question too, as in `/codecraft ask Why is this safe?`';
  if (argument.length > MOST_QUESTION_CHARACTERS) {
    return `A question may have ${MOST_QUESTION_CHARACTERS} characters. Shorten it, and ask again.`;
  }
  const { path, line, in_reply_to_id: opening } = comment;
  const inline = opening ? await desk.github.listInlineComments(desk.pull) : [];
  const thread = inline
    .filter(({ id, in_reply_to_id }) => id < comment.id && (in_reply_to_id ?? id) === opening)
    .map(({ user, body }) => `${user?.login}: ${body.replace(/^<!--.*-->\s*/, '')}`);
  const place = path === undefined ? undefined : { path, line: line ?? undefined };

  return desk.withJob(async (job) => {
    if (!job.session)
      return 'Answering needs a model. Give the step a key, such as `gemini-api-key`.';
    const briefing = await briefingFor(job, job.session, []);
    const outcome = await answerQuestion({ text: argument, place, thread }, briefing);
    if (outcome.kind === 'failed') return `The model gave no answer. ${prose(outcome.reason, 800)}`;
    const answer = renderAnswer(job.redactor.redact(outcome.reply.answer));
    return joinBlocks([
      answer || 'The model had nothing to say.',
      "<sub>A model's answer. Nothing was run to check it.</sub>",
    ]);
  });
}

function help(): string {
  const rows = Object.entries(COMMANDS).map(([name, { argument, does }]) => [
    code(`/codecraft ${name} ${argument}`),
    does,
  ]);
  return joinBlocks([
    table(['Command', 'What it does'], rows),
    'They are for people who may push.',
  ]);
}

function unknown(name: string): string {
  const nearest = nearestName(name, Object.keys(COMMANDS));
  const guess = nearest ? ` Did you mean \`/codecraft ${nearest}\`?` : '';
  return joinBlocks([`There is no command ${code(name, 40)}.${guess}`, help()]);
}
