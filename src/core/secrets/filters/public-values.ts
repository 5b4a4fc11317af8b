import { jwtClaims } from '../decoded-forms.js';
import { lineBefore, type Secret } from '../secret.js';

/** Stripe, Clerk, Supabase, Mapbox, PostHog, Datadog's browser token, and an SSH public key. */
const PUBLIC_PREFIX =
  /^(?:pk_(?:live|test)_|sb_publishable_|pk\.eyJ|phc_|pub[a-f\d]{32}$|ssh-(?:rsa|ed25519) )/;
const PUBLIC_NAME = /(?:search(?:_?only)?_?(?:api_?)?|anon_?|site_?)key\W*$/i;
/** These services have "search" in their names, but their keys are not public. */
const SEARCH_SERVICE = /(?:elastic|open|meili|azure|bing|brave|google|web|re|custom)_?search/i;

const FIREBASE_FILE = /(?:^|\/)(?:google-services\.json|GoogleService-Info\.plist)$/;
const FIREBASE_NAME = /firebase[\w.]{0,12}api_?key\W*$/i;
const FIREBASE_FIELD =
  /auth_?Domain|messaging_?Sender_?Id|\.firebaseapp\.com|\.firebaseio\.com|appId\W{1,6}1:\d/i;
const FIREBASE_OBJECT = /(?:firebase\w*\W{0,8}|(?<!\w)initializeApp\(\s*)\{[^{}]*$/i;
/** DocSearch and InstantSearch take a search-only key, which every visitor's browser gets. */
const ALGOLIA_FIELDS = [/\bapp(?:lication)?_?id\b/i, /\bindex_?name\b/i];

/** A Sealed Secrets ciphertext starts with the length of an RSA block. */
const SEALED = /^A[gQ][A-D][A-Za-z\d+/]{300,}={0,2}$/;
const CONTEXT_LENGTH = 600;

/** Whether the value is meant to be published: a key for browsers and apps, or ciphertext. */
export function isPublic({ rule, value, start }: Secret, text: string, path: string): boolean {
  const isGoogleKey = rule === 'secret/google-api-key';
  if (!isGoogleKey && rule !== 'secret/generic-key' && rule !== 'secret/password') return false;

  const lead = lineBefore(text, start, 80);
  const before = text.slice(Math.max(0, start - CONTEXT_LENGTH), start);
  const siblings = /(?<![a-z_])api_?key\W*$/i.test(lead)
    ? before.slice(Math.max(0, before.search(/[{}][^{}]*$/))) +
      text.slice(start, start + CONTEXT_LENGTH).replace(/[{}][\s\S]*/, '')
    : '';
  if (isGoogleKey) {
    if (FIREBASE_FILE.test(path) || FIREBASE_NAME.test(lead)) return true;
    return FIREBASE_FIELD.test(siblings) || (siblings !== '' && FIREBASE_OBJECT.test(before));
  }

  if (PUBLIC_PREFIX.test(value) || SEALED.test(value) || isAnonymousJwt(value)) return true;
  if (PUBLIC_NAME.test(lead) && !SEARCH_SERVICE.test(lead) && !value.startsWith('eyJ')) return true;
  if (ALGOLIA_FIELDS.every((field) => field.test(siblings))) return !/admin|write/i.test(siblings);
  return isEncryptedData(text, start);
}

/** Detects Supabase's public browser key, which has the same format as its `service_role` key. */
function isAnonymousJwt(value: string): boolean {
  return /"role": ?"anon"/.test(jwtClaims(value) ?? '');
}

const MAX_BLOCK_LENGTH = 20_000;

/** Whether the value is in a SealedSecret's `encryptedData`, in YAML or JSON. */
function isEncryptedData(text: string, start: number): boolean {
  const before = text.slice(Math.max(0, start - MAX_BLOCK_LENGTH), start);
  const at = before.lastIndexOf('encryptedData');
  if (at === -1) return false;
  const block = before.slice(at);
  if (/^\w+"?:\s*\{/.test(block)) return !block.includes('}');

  const depth = lineBefore(before, at, 80).length;
  const [, ...lines] = block.split('\n');
  return lines.length > 0 && lines.every((line) => line.search(/[^\s]|$/) > depth || !line.trim());
}
