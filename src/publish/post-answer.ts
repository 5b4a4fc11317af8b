import type { PullRequestAddress } from '../core/records/pull-request.js';
import { retryUntilConfirmed } from '../github/api.js';
import type { GitHub } from '../github/client.js';
import type { GitHubComment } from '../github/comments.js';
import { withMarker } from '../store/comment-marker.js';
import { findOwnComments } from './own-comments.js';

/** Replies in the place where the comment was made. A re-run edits its earlier reply. */
export async function postAnswer(
  { id, path, in_reply_to_id: threadStart }: GitHubComment,
  text: string,
  { github, pull }: { readonly github: GitHub; readonly pull: PullRequestAddress },
): Promise<void> {
  const body = withMarker({ kind: 'answer', id: String(id) }, text);
  const isInline = path !== undefined;
  await retryUntilConfirmed(async () => {
    const comments = await (isInline ? github.listInlineComments(pull) : github.listComments(pull));
    const answers = await findOwnComments(github, 'answer', comments);
    const earlier = answers.find(({ marker }) => marker.id === String(id));
    if (earlier?.body === body) return;
    if (earlier && isInline) await github.updateInlineComment(pull, earlier.id, body);
    else if (earlier) await github.updateComment(pull, earlier.id, body);
    else if (isInline) await github.replyInThread(pull, threadStart ?? id, body);
    else await github.createComment(pull, body);
  });
}
