import { wordsIn } from './reach/changed-code.js';

/** `OrderItems` and `order_item` both give `order` and `item`. */
export function wordsOfName(text: string): string[] {
  const spaced = text.replaceAll(/(?<=[a-z])(?=[A-Z])|_/g, ' ');
  return wordsIn(spaced.toLowerCase()).map((word) => word.replace(/s$/, ''));
}
