import type { PullRequest } from '../core/pull-request.js';
import type { Comment, GitHub } from '../github/client.js';
import { hasProblem } from '../github/errors.js';
import { type Marker, readMarker } from '../store/marker.js';

const MOST_ATTEMPTS = 3;

export interface Destination {
  readonly github: GitHub;
  readonly pull: PullRequest;
  readonly runUrl?: string;
}

export interface OwnComment extends Comment {
  readonly marker: Marker;
}

/** The marked comments that our own account wrote. Anyone can type a marker. */
export async function ownComments(
  github: GitHub,
  comments: readonly Comment[],
): Promise<OwnComment[]> {
  const marked = comments.flatMap((comment) => {
    const marker = readMarker(comment.body);
    return marker ? [{ ...comment, marker }] : [];
  });
  if (marked.length === 0) return [];

  const login = await github.getLogin();
  return marked.filter(({ user }) => isOurs(user, login));
}

function isOurs(user: Comment['user'], login: string | undefined): boolean {
  // A deleted account is null. A server that names no authors leaves only the marker to go by.
  if (!user) return user === undefined;
  // An App's token cannot ask for its own name, but no person can write as a bot.
  return login ? user.login === login : user.type === 'Bot' || user.login.endsWith('[bot]');
}

/** Repeats `post` if its answer is lost, so it must begin by looking at what is there already. */
export async function untilConfirmed<Result>(post: () => Promise<Result>): Promise<Result> {
  for (let attempt = 1; attempt < MOST_ATTEMPTS; attempt += 1) {
    try {
      return await post();
    } catch (error) {
      if (!hasProblem(error, 'unconfirmed')) throw error;
    }
  }
  return post();
}
