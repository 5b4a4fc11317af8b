/** What one of our comments is. */
export type Marker =
  { readonly kind: 'summary' } | { readonly kind: 'finding'; readonly id: string };

const PREFIX = '<!-- codecraft:v1';
const FIRST_LINE = new RegExp(`^${PREFIX} (?:summary|finding (\\S+)) -->(?:\\r?\\n|$)`);

/** An id holds nothing that could end an HTML comment. */
function encodeId(id: string): string {
  return encodeURIComponent(id).replaceAll('-', '%2D');
}

function decodeId(encoded: string): string | undefined {
  try {
    return decodeURIComponent(encoded);
  } catch {
    return undefined;
  }
}

export function withMarker(marker: Marker, body: string): string {
  const content = marker.kind === 'finding' ? `finding ${encodeId(marker.id)}` : marker.kind;
  return `${PREFIX} ${content} -->\n\n${body}`;
}

/**
 * Reads only the first line, which never holds quoted code or test output. Anyone can type a
 * marker, so the caller must also check who wrote the comment.
 */
export function readMarker(body: string): Marker | undefined {
  const match = FIRST_LINE.exec(body);
  if (!match) return undefined;
  if (match[1] === undefined) return { kind: 'summary' };
  const id = decodeId(match[1]);
  return id === undefined ? undefined : { kind: 'finding', id };
}
