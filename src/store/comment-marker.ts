import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Evidence } from '../core/records/finding.js';

/** The hidden HTML comment that identifies one of our GitHub comments. */
export type CommentMarker =
  | { readonly kind: 'summary'; readonly state?: string }
  | { readonly kind: 'finding'; readonly id: string; readonly evidence?: Evidence['kind'] }
  /** The comment on an issue that reports its last repair. */
  | { readonly kind: 'repair' }
  /** A reply. `id` is that of the comment that it answers. */
  | { readonly kind: 'answer'; readonly id: string };

const PREFIX = '<!-- codecraft:v1';
const FIRST_LINE = new RegExp(
  `^${PREFIX} (summary|repair|finding|answer)(?: (\\S+))?(?: (proven|scanned|reviewed))? -->(?:\\r?\\n|$)`,
);
const STATE_LINE = /^.*\r?\n<!-- codecraft:state (\S+) -->(?:\r?\n|$)/;
const MAX_STATE_BYTES = 4 * 1024 * 1024;

/** Escapes hyphens too, so that an id cannot end the HTML comment. */
function encodeId(id: string): string {
  return encodeURIComponent(id).replaceAll('-', '%2D');
}

function decodeId(encoded: string | undefined): string | undefined {
  try {
    return encoded && decodeURIComponent(encoded);
  } catch {
    return undefined;
  }
}

export function withMarker(marker: CommentMarker, body: string): string {
  if (marker.kind === 'summary') {
    const state = marker.state ? `\n<!-- codecraft:state ${marker.state} -->` : '';
    return `${PREFIX} summary -->${state}\n\n${body}`;
  }
  if (marker.kind === 'repair') return `${PREFIX} repair -->\n\n${body}`;
  const evidence = marker.kind === 'finding' && marker.evidence ? ` ${marker.evidence}` : '';
  return `${PREFIX} ${marker.kind} ${encodeId(marker.id)}${evidence} -->\n\n${body}`;
}

/**
 * Reads only the comment's first lines, which never hold quoted code or test output. Anyone can
 * type a marker, so the caller must also check who wrote the comment.
 */
export function readMarker(body: string): CommentMarker | undefined {
  const [, kind, encoded, evidence] = FIRST_LINE.exec(body) ?? [];
  if (kind === 'summary') return { kind, state: STATE_LINE.exec(body)?.[1] };
  if (kind === 'repair') return { kind };
  const id = decodeId(encoded);
  if (id === undefined) return undefined;
  if (kind === 'answer') return { kind, id };
  return { kind: 'finding', id, evidence: evidence as Evidence['kind'] | undefined };
}

/** The comment's text, without the lines that `withMarker` added. */
export function withoutMarker(body: string): string {
  return body.replace(/^(?:<!-- codecraft:(?:v1|state) .*-->(?:\r?\n|$)){0,2}\s*/, '');
}

/** Compresses JSON into base64, which cannot end an HTML comment. */
export function packState(state: unknown): string {
  return deflateRawSync(JSON.stringify(state)).toString('base64');
}

/** Returns undefined if the packed state is damaged. */
export function unpackState(packed: string): unknown {
  try {
    const json = inflateRawSync(Buffer.from(packed, 'base64'), {
      maxOutputLength: MAX_STATE_BYTES,
    });
    return JSON.parse(json.toString());
  } catch {
    return undefined;
  }
}
