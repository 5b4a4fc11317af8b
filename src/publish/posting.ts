import type { PullRequest } from '../core/records/pull-request.js';
import type { GitHub } from '../github/client.js';
import type { Comment } from '../github/comments.js';
import { type Marker, readMarker } from '../store/marker.js';

export interface Destination {
  readonly github: GitHub;
  readonly pull: PullRequest;
  readonly runUrl?: string;
}

export interface OwnComment<Kind extends Marker['kind']> extends Comment {
  readonly marker: Extract<Marker, { kind: Kind }>;
}

/** Our comments of one kind. The author is checked too, because anyone can type a marker. */
export async function ownComments<Kind extends Marker['kind']>(
  github: GitHub,
  kind: Kind,
  comments: readonly Comment[],
): Promise<OwnComment<Kind>[]> {
  const isOfKind = (marker?: Marker): marker is Extract<Marker, { kind: Kind }> =>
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
