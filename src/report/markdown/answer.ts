import { codeBlock, joinBlocks, prose } from './syntax.js';

const MOST_CHARACTERS = 6000;
const FENCED = /^ {0,3}`{3,}([\w+-]*)[^\n]*\n([\s\S]*?)(?:^ {0,3}`{3,} *$|$(?![\s\S]))/gm;
const ITEM = /^\s*(?:[-*+]|\d+[.)])\s+/;
/** Other fence languages are refused, since GitHub acts on some, like `suggestion` or `mermaid`. */
const LANGUAGES = ['python', 'js', 'ts', 'go', 'java', 'diff', 'json', 'yaml', 'sh'];

/** Keeps the paragraphs, lists and code of a model's answer, and escapes all other markup. */
export function renderAnswer(text: string): string {
  // Splitting on a pattern with two groups gives text, language, code, text and so on.
  const parts = text.replace(/\r\n?/g, '\n').slice(0, MOST_CHARACTERS).split(FENCED);
  const blocks = parts.flatMap((part, index) => {
    if (index % 3 === 0) return part.split(/\n\s*\n/).map(paragraph);
    const language = LANGUAGES.find((name) => name === parts[index - 1]) ?? 'text';
    return index % 3 === 2 ? codeBlock(part, language, MOST_CHARACTERS) : [];
  });
  return joinBlocks(blocks);
}

function paragraph(text: string): string {
  const lines = text.split('\n').filter((line) => line.trim() !== '');
  const inert = (line: string): string => prose(line.replace(ITEM, ''), MOST_CHARACTERS);
  return lines.map((line) => (ITEM.test(line) ? `- ${inert(line)}` : inert(line))).join('\n');
}
