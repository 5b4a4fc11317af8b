import { explain } from '../../core/errors.js';
import type { Dismissal, FindingNote } from '../../core/records/memory.js';
import type { PullRequestState } from '../../core/records/previous-runs.js';
import { hideSecretsIn } from '../../core/secrets/redact.js';
import { truncate } from '../../core/text/format.js';
import { findOwnComments, type PostTarget } from '../../publish/own-comments.js';
import { findSummary } from '../../publish/post-summary.js';
import { code, safeText } from '../../report/markdown/syntax.js';
import { type MemoryStore, memoryId } from '../../store/memory.js';
import type { CommentContext, CommentRequest } from './comment-context.js';

const MAX_RULE_LENGTH = 500;
const MAX_REASON_LENGTH = 300;
const NO_FINDING =
  "Nothing was dismissed. Reply with `/codecraft ignore` in a finding's thread, or give its id from the JSON report, as in `/codecraft ignore 3f9a1c0b7d2e4a65`.";

export async function rememberRule(
  { author, argument }: CommentRequest,
  context: CommentContext,
): Promise<string> {
  if (argument === '')
    return 'Give the rule too, as in `/codecraft remember Money is never a float.`';
  if (argument.length > MAX_RULE_LENGTH) {
    return `A rule may have ${MAX_RULE_LENGTH} characters, and this has ${argument.length}. Shorten it, or put it in \`REVIEW.md\`.`;
  }
  const text = redactAndCollapse(argument, context);
  const id = memoryId('rule', text);
  await context.memory.add([{ id, kind: 'rule', text, ...provenanceOf(author, context) }]);
  return `Remembered for all pull requests. \`codecraft memory forget ${id}\` undoes this.\n\n> ${safeText(text)}`;
}

/** Dismisses a finding, and reviews again so that the check, summary and thread reflect that. */
export async function dismissFinding(
  request: CommentRequest,
  context: CommentContext,
): Promise<string> {
  const [, namedId, rest] = /^`?([0-9a-f]{16})`?(?!\w)\s*([\s\S]*)$/i.exec(request.argument) ?? [];
  const { state } = await findSummary(context);
  const note = await findFindingToDismiss(namedId?.toLowerCase(), request, state, context);
  if (!note) return NO_FINDING;
  const reason = truncate(redactAndCollapse(rest ?? request.argument, context), MAX_REASON_LENGTH);
  const dismissal: Dismissal = {
    id: memoryId('dismissal', note.findingId, context.pull.number),
    kind: 'dismissal',
    ...note,
    ...(reason && { reason }),
    ...provenanceOf(request.author, context),
  };

  const failure = await context.memory.add([dismissal]).then(() => undefined, explain);
  const dismissed = failure === undefined ? [] : [dismissal];
  // If no earlier run executed the code, as on a draft, this one does not either.
  const command = state?.isRun ? 'analyze' : 'review';
  if (!context.pull.isClosed) await context.run(command, { isRequested: false, dismissed });
  if (failure !== undefined) {
    return `Dismissed on this pull request only, since it could not be remembered: ${safeText(context.redactor.redact(failure))}`;
  }
  return `Dismissed: ${code(note.path)} ${safeText(note.title)}\n\n\`codecraft memory forget ${dismissal.id}\` undoes this.`;
}

/** Remembers the pushed fixes that were still on the branch at its merge. Returns how many. */
export async function rememberMergedFixes(
  mergedBy: string,
  destination: PostTarget,
  memory: MemoryStore,
): Promise<number> {
  const { state } = await findSummary(destination);
  const kept = state?.pushed.filter(({ isKept }) => isKept) ?? [];
  const entries = kept.map(({ isKept: _, ...fix }) => ({
    id: memoryId('fix', fix.findingId, destination.pull.number),
    kind: 'fix' as const,
    ...fix,
    ...provenanceOf(mergedBy, destination),
  }));
  if (entries.length > 0) await memory.add(entries);
  return entries.length;
}

async function findFindingToDismiss(
  namedId: string | undefined,
  { comment }: CommentRequest,
  state: PullRequestState | undefined,
  context: CommentContext,
): Promise<FindingNote | undefined> {
  const { github, pull } = context;
  const inline = comment.path === undefined ? [] : await github.listInlineComments(pull);
  const threadStarts = await findOwnComments(github, 'finding', inline);
  const threadStart = threadStarts.find(({ id }) => id === comment.in_reply_to_id);
  const findingId = namedId ?? threadStart?.marker.id;
  if (findingId === undefined) return undefined;

  const open = state?.open.find(({ finding }) => finding.id === findingId)?.finding;
  if (open) return { findingId, path: open.path, rule: open.rule, title: open.title };
  // The stored state omits fixed findings and has a size limit, so fall back on the thread.
  const isOfThread = threadStart?.marker.id === findingId;
  return isOfThread ? { findingId, path: threadStart.path ?? '', rule: '', title: '' } : undefined;
}

/** The text is redacted first, because a secret may contain the white space that is collapsed. */
function redactAndCollapse(text: string, { redactor }: CommentContext): string {
  hideSecretsIn({ text, path: '' }, redactor);
  return redactor.redact(text).replace(/\s+/g, ' ').trim();
}

/** Returns who added a memory entry, on which pull request and on which day. */
function provenanceOf(by: string, { pull }: PostTarget) {
  return { by, pull: pull.number, on: new Date().toISOString().slice(0, 'YYYY-MM-DD'.length) };
}
