import type { IncomingHttpHeaders } from 'node:http';
import { z } from 'zod';
import type { Completion, Fault, ReceivedRequest } from './answers.js';

export interface HttpReply {
  readonly status: number;
  readonly headers?: Record<string, string>;
  readonly body: unknown;
}

export interface Tokens {
  readonly input: number;
  readonly cached: number;
  readonly output: number;
}

export type WireRequest = Omit<ReceivedRequest, 'agent' | 'prompt'>;

/** One provider's HTTP format. */
export interface Wire {
  readonly route: RegExp;
  readonly retired: readonly string[];
  key(headers: IncomingHttpHeaders): string | undefined;
  /** Throws, with the reason, for a request that the provider would answer with 400. */
  read(path: string, body: Record<string, unknown>): WireRequest;
  complete(completion: Completion, tokens: Tokens, request: WireRequest): unknown;
  fail(fault: Fault): HttpReply;
}

export const toolName = z.string().regex(/^[\w-]{1,64}$/);

/** What a request says of its native tools, which are given as pairs of a name and a schema. */
export function offeredTools(tools: readonly (readonly [string, unknown])[]) {
  const names = { tools: tools.map(([name]) => name) };
  const schema = tools.find(([name]) => name === 'submit')?.[1];
  return tools.length > 0 ? { ...names, format: 'tools' as const, schema } : names;
}

/** Every call needs a result, in the turn right after it. */
export function checkResults(callIds: readonly unknown[], resultIds: readonly unknown[]) {
  if (callIds.join() !== resultIds.join()) throw new Error('The results do not match the calls.');
}

export type SchemaNode = Record<string, unknown>;

/** A schema and every schema inside it. */
export function schemaNodes(schema: unknown): SchemaNode[] {
  if (typeof schema !== 'object' || schema === null) return [];
  const node = schema as SchemaNode;
  const children = ['properties', '$defs', 'anyOf', 'oneOf'].flatMap((key) =>
    Object.values(node[key] ?? {}),
  );
  return [node, ...[...children, node.items].flatMap(schemaNodes)];
}

export function refuseOtherKeywords(schema: unknown, allowed: string) {
  const keywords = schemaNodes(schema).flatMap((node) => Object.keys(node));
  const unknown = keywords.find((keyword) => !allowed.split(/\s+/).includes(keyword));
  if (unknown) throw new Error(`Invalid schema: '${unknown}' is not permitted.`);
}
