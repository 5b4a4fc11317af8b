import type { Secret } from '../secret.js';

/** A secret with no prefix of its own, which is recognised by the key id next to it. */
function keyPair(id: RegExp, secret: RegExp, rule: string, kind: string) {
  return {
    id: new RegExp(`(?:${id.source})(?![A-Za-z0-9])`, 'g'),
    secret: new RegExp(`(?<=^|[^\\w+/%\\\\]|\\\\[nt])(?:${secret.source})(?![\\w+/%])`, 'g'),
    rule: `secret/${rule}`,
    kind,
  };
}

const GENERIC = ['generic-key', 'Key or token'] as const;

const KEY_PAIRS = [
  // An AWS secret key, possibly URL-encoded, or session token.
  keyPair(
    /(?:AKIA|ASIA)[A-Z0-9]{16}/,
    /(?:[A-Za-z0-9+/]|%2[BFbf]){40}|(?:IQoJ|F[wQ]oG)[A-Za-z0-9+/]{100,2000}={0,2}/,
    'aws-secret-key',
    'AWS secret access key',
  ),
  // Twilio, Alibaba Cloud, Tencent Cloud, Google Cloud Storage, DigitalOcean Spaces and Razorpay.
  keyPair(/(?:AC|SK)[a-f0-9]{32}/, /[A-Za-z0-9]{32}/, ...GENERIC),
  keyPair(/LTAI[A-Za-z0-9]{12,20}/, /[A-Za-z0-9]{30}/, ...GENERIC),
  keyPair(/AKID[A-Za-z0-9]{32}/, /[A-Za-z0-9]{32}/, ...GENERIC),
  keyPair(/GOOG[A-Z0-9]{16,57}/, /[A-Za-z0-9+/]{40}/, ...GENERIC),
  keyPair(/DO00[A-Z0-9]{16}/, /[A-Za-z0-9+/]{43}/, ...GENERIC),
  keyPair(/rzp_live_[A-Za-z0-9]{14}/, /[A-Za-z0-9]{24}/, ...GENERIC),
];

const MAX_DISTANCE_FROM_ID = 300;
const MAX_SECRET_LENGTH = 2100;

/** Finds secrets near a key's id: in a call, a tuple, a row, a URL or a nearby line. */
export function findSecretsNearKeyIds(text: string): Secret[] {
  // `matchAll` copies its pattern, which takes longer than searching a short text.
  const present = KEY_PAIRS.filter(({ id }) => text.search(id) !== -1);
  return present.flatMap(({ id, secret, rule, kind }) => {
    const ids = Array.from(text.matchAll(id), ({ index }) => index).filter(
      (index) => !/[A-Za-z0-9]{2}/.test(text.slice(Math.max(0, index - 2), index)),
    );
    if (ids.length === 0) return [];

    const found: Secret[] = [];
    const from = Math.max(0, (ids[0] ?? 0) - 2 * MAX_DISTANCE_FROM_ID);
    const region = text.slice(from, (ids.at(-1) ?? 0) + MAX_DISTANCE_FROM_ID + MAX_SECRET_LENGTH);
    let next = 0;
    for (const { 0: value, index } of region.matchAll(secret)) {
      const start = from + index;
      while ((ids[next] ?? Infinity) < start - MAX_DISTANCE_FROM_ID) next += 1;
      if ((ids[next] ?? Infinity) > start + MAX_DISTANCE_FROM_ID || !isGenerated(value)) continue;
      found.push({ rule, kind, severity: 'critical', value, start, end: start + value.length });
    }
    return found;
  });
}

/** Rules out commit hashes, paths and long names, but not Twilio's 32 hexadecimal digits. */
function isGenerated(value: string): boolean {
  if (/^[a-f\d]+$/.test(value)) return value.length === 32;
  const inWords = (value.match(/[A-Z]?[a-z]{3,}/g) ?? []).join('').length;
  return /[a-z]/.test(value) && /[A-Z]/.test(value) && inWords < 0.75 * value.length;
}
