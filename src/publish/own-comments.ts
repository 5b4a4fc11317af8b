import type { PullRequest } from '../core/records/pull-request.js';
import type { GitHub } from '../github/client.js';
import type { GitHubComment } from '../github/comments.js';
import { type CommentMarker, readMarker } from '../store/comment-marker.js';

export interface PostTarget {
  readonly github: GitHub;
  readonly pull: PullRequest;
  readonly runUrl?: string;
}

export interface OwnComment<Kind extends CommentMarker['kind']> extends GitHubComment {
  readonly marker: Extract<CommentMarker, { kind: Kind }>;
}

/** Our comments of one kind. The author is checked too, because anyone can type a marker. */
export async function findOwnComments<Kind extends CommentMarker['kind']>(
  github: GitHub,
  kind: Kind,
  comments: readonly GitHubComment[],
): Promise<OwnComment<Kind>[]> {
  const isOfKind = (marker?: CommentMarker): marker is Extract<CommentMarker, { kind: Kind }> =>
    marker?.kind === kind;
  const own: OwnComment<Kind>[] = [];
  for (const comment of comments) {
    const marker = readMarker(comment.body);
    if (isOfKind(marker) && (await github.isOwnAccount(comment.user))) {
      own.push({ ...comment, marker });
    }
  }
  return own;
}
