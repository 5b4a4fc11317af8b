/** Characters that move the cursor, reorder or hide text, or end a line for only some readers. */
const UNSAFE = /(?![\n\t])[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Zl}\p{Zp}\u{E0000}-\u{E007F}]/gu;

// The Actions runner obeys `::name::` after leading space, and `##[name]` anywhere in a line. It
// may ignore invisible characters when it compares, so these patterns allow them too.
const LEADING_COMMAND = /^((?:[\t\p{Zs}]|\p{DI})*:\p{DI}*):/gmu;
const INLINE_COMMAND = /(#\p{DI}*#\p{DI}*)\[/gu;

/** Makes untrusted text safe for a terminal or a job's log. Line breaks and tabs stay. */
export function logSafeText(text: string): string {
  return escapeWorkflowCommands(text.replaceAll('\r\n', '\n').replace(UNSAFE, unicodeEscape));
}

/** Also needed after escaped parts are joined and wrapped, which can form a new command. */
export function escapeWorkflowCommands(text: string): string {
  return text.replace(LEADING_COMMAND, '$1\\:').replace(INLINE_COMMAND, '$1\\[');
}

/** JSON that is safe for a terminal or a job's log, and parses back to the same value. */
export function logSafeJson(value: object, indent = 0): string {
  // No line of JSON starts with a colon, so only the inline form needs breaking.
  return JSON.stringify(value, null, indent)
    .replace(UNSAFE, unicodeEscape)
    .replace(INLINE_COMMAND, '$1\\u005b');
}

function unicodeEscape(character: string): string {
  const units = character.split('').map((unit) => unit.charCodeAt(0).toString(16));
  return units.map((unit) => `\\u${unit.padStart(4, '0')}`).join('');
}
