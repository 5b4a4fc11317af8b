import { readFileSync } from 'node:fs';
import { buildClientSchema, type GraphQLSchema, graphql } from 'graphql';
import { createCommitOnBranch, refOf } from './signing.js';
import {
  type Caller,
  forbidden,
  type InlineComment,
  QueryError,
  type Reply,
  type State,
} from './state.js';

/** On github.com, and on Enterprise Server. */
export const GRAPHQL_PATHS = ['/graphql', '/api/graphql'];

const DESCRIPTION = new URL(
  '../../../node_modules/@octokit/graphql-schema/schema.json',
  import.meta.url,
);

let schema: GraphQLSchema | undefined;

function threadOf(state: State, opening: InlineComment) {
  const resolver = state.resolvedBy.get(opening.id);
  const comments = state.inlineComments.filter((it) => (it.in_reply_to_id ?? it.id) === opening.id);
  return {
    id: `thread-${opening.id}`,
    isResolved: resolver !== undefined,
    resolvedBy: resolver,
    comments: ({ first }: { first: number }) => ({
      nodes: comments.slice(0, first).map(({ id, body }) => ({ fullDatabaseId: String(id), body })),
    }),
  };
}

function rootOf(state: State, caller: Caller) {
  const { user, permissions } = caller;
  const openings = state.inlineComments.filter(({ in_reply_to_id }) => !in_reply_to_id);

  function reviewThreads({ first, after }: { first: number; after?: string }) {
    const end = Number(after ?? 0) + first;
    return {
      pageInfo: { hasNextPage: end < openings.length, endCursor: String(end) },
      nodes: openings.slice(end - first, end).map((opening) => threadOf(state, opening)),
    };
  }

  function setResolved(isResolved: boolean, { input }: { input: { threadId: string } }) {
    if (permissions.contents !== 'write' || permissions['pull-requests'] !== 'write') {
      throw forbidden();
    }
    const opening = openings.find(({ id }) => `thread-${id}` === input.threadId);
    if (!opening) throw new Error(`Could not resolve to a node with the id ${input.threadId}`);
    if (isResolved) state.resolvedBy.set(opening.id, state.resolvedBy.get(opening.id) ?? user);
    else state.resolvedBy.delete(opening.id);
    return { thread: threadOf(state, opening) };
  }

  return {
    viewer: user,
    repository: () => ({
      pullRequest: () => ({ reviewThreads }),
      ref: refOf.bind(undefined, state, caller),
    }),
    createCommitOnBranch: createCommitOnBranch.bind(undefined, state, caller),
    resolveReviewThread: setResolved.bind(undefined, true),
    unresolveReviewThread: setResolved.bind(undefined, false),
  };
}

/** Runs a query against GitHub's published schema. Any error but a refusal is a violation. */
export async function serveGraphql(state: State, caller: Caller, body: unknown): Promise<Reply> {
  const { query, variables } = body as { query: string; variables?: Record<string, unknown> };
  schema ??= buildClientSchema(JSON.parse(readFileSync(DESCRIPTION, 'utf8')), {
    assumeValid: true,
  });
  const rootValue = rootOf(state, caller);
  const { data, errors } = await graphql({
    schema,
    source: query,
    variableValues: variables,
    rootValue,
  });
  const faults = errors?.map(({ message, path, originalError }) => {
    if (originalError instanceof QueryError) return { type: originalError.type, path, message };
    state.violations.push(`GraphQL: ${message}`);
    return { message };
  });
  return { status: 200, body: { data, errors: faults } };
}
