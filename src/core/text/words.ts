/** `count(3, 'fix', 'fixes')` is `3 fixes`. */
export function count(amount: number, singular: string, plural = `${singular}s`): string {
  return `${amount.toLocaleString('en-US')} ${amount === 1 ? singular : plural}`;
}

/** Lists the first few items, and says how many more there are. */
export function listSome(items: readonly string[], most = 3): string {
  const shown = items.slice(0, most).join(', ');
  return items.length > most ? `${shown} and ${items.length - most} more` : shown;
}

export function truncate(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most - 1)}…`;
}

/** Wraps text in backticks. Backticks inside it become apostrophes, so they cannot end the span. */
export function inlineCode(text: string): string {
  return `\`${text.replaceAll('`', "'")}\``;
}
