import { codeBlock, joinBlocks, safeText } from './syntax.js';

const MAX_ANSWER_LENGTH = 6000;
const FENCED = /^ {0,3}`{3,}([\w+-]*)[^\n]*\n([\s\S]*?)(?:^ {0,3}`{3,} *$|$(?![\s\S]))/gm;
const ITEM = /^\s*(?:[-*+]|\d+[.)])\s+/;
/** Other fence languages are refused, since GitHub acts on some, like `suggestion` or `mermaid`. */
const LANGUAGES = ['python', 'js', 'ts', 'go', 'java', 'diff', 'json', 'yaml', 'sh'];

/** Keeps the paragraphs, lists and code of a model's answer, and escapes all other markup. */
export function renderAnswer(text: string): string {
  // Splitting on a pattern with two groups gives text, language, code, text and so on.
  const parts = text.replace(/\r\n?/g, '\n').slice(0, MAX_ANSWER_LENGTH).split(FENCED);
  const blocks = parts.flatMap((part, index) => {
    if (index % 3 === 0) return part.split(/\n\s*\n/).map(paragraph);
    const language = LANGUAGES.find((name) => name === parts[index - 1]) ?? 'text';
    return index % 3 === 2 ? codeBlock(part, language, MAX_ANSWER_LENGTH) : [];
  });
  return joinBlocks(blocks);
}

function paragraph(text: string): string {
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  const escaped = (line: string): string => safeText(line.replace(ITEM, ''), MAX_ANSWER_LENGTH);
  return lines.map((line) => (ITEM.test(line) ? `- ${escaped(line)}` : escaped(line))).join('\n');
}
