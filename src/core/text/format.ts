/** `count(3, 'fix', 'fixes')` is `3 fixes`. */
export function count(amount: number, singular: string, plural = `${singular}s`): string {
  return `${amount.toLocaleString('en-US')} ${amount === 1 ? singular : plural}`;
}

/** Lists the first few items, and says how many more there are. */
export function listSome(items: readonly string[], limit = 3): string {
  const shown = items.slice(0, limit).join(', ');
  return items.length > limit ? `${shown} and ${items.length - limit} more` : shown;
}

export function truncate(text: string, limit: number): string {
  return text.length <= limit ? text : `${text.slice(0, limit - 1)}…`;
}

/** Wraps text in backticks. Backticks inside it become apostrophes, so they cannot end the span. */
export function inlineCode(text: string): string {
  return `\`${text.replaceAll('`', "'")}\``;
}
