/** The forms that a value in source code may take at run time: unescaped, or decoded. */
export function decodedForms(value: string): Set<string> {
  const decoded = [basicAuthPassword(value) ?? base64Text(value), percentDecoded(value)];
  return new Set([value, unescaped(value), ...decoded.filter((text) => text !== undefined)]);
}

/** A string literal's text, with `\u00fc`, `\"` and `\\` resolved. */
export function unescaped(value: string): string {
  return value.replace(/\\u([\da-fA-F]{4})|\\(["'\\/$])/g, (_, code, mark) =>
    code ? String.fromCharCode(Number.parseInt(code, 16)) : mark,
  );
}

/** The password inside a base64-encoded `user:password`. */
export function basicAuthPassword(value: string): string | undefined {
  return /^[\w.@-]+:(.+)$/.exec(base64Text(value) ?? '')?.[1];
}

/** The JSON of a JWT's claims. Empty if the token is cut off before them. */
export function jwtClaims(value: string): string | undefined {
  if (!value.startsWith('eyJ')) return undefined;
  return Buffer.from(value.split('.')[1] ?? '', 'base64url').toString();
}

/** Unlike `decodeURIComponent`, this leaves a stray `%` alone. */
function percentDecoded(value: string): string {
  return new URLSearchParams(`=${value.replace(/[+&]/g, encodeURIComponent)}`).get('') ?? value;
}

function base64Text(value: string): string | undefined {
  if (value.length % 4 !== 0 || !/^[A-Za-z\d+/]{10,}={0,2}$/.test(value)) return undefined;
  return /^[ -~]+(?=\n?$)/.exec(Buffer.from(value, 'base64').toString('latin1'))?.[0];
}
