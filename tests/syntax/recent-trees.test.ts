import { expect, it } from 'vitest';
import { Parser } from 'web-tree-sitter';
import { languageOf } from '../../src/syntax/languages.js';
import { readTree } from '../../src/syntax/parser.js';
import { keepRecentTrees } from '../../src/syntax/recent-trees.js';

/** A real parser that lists the texts which it parses. */
async function openParser(maxCharacters: number) {
  const python = languageOf('a.py');
  if (!python) throw new Error('Python is not a known language.');
  const parsed: string[] = [];
  class ListingParser extends Parser {
    override parse(text: string) {
      parsed.push(text);
      return super.parse(text);
    }
  }
  const grammar = await readTree('', python, (root) => root.tree.language);
  const [parse, parser] = [
    keepRecentTrees(() => maxCharacters),
    new ListingParser().setLanguage(grammar),
  ];
  return { parsed, treeOf: (text: string) => parse(parser, text) };
}

it('parses a text again only once it is the least recently used and no longer fits', async () => {
  const { parsed, treeOf } = await openParser(10);

  for (const text of ['a = 1', 'b = 2', 'a = 1', 'c = 3', 'a = 1', 'b = 2']) treeOf(text)?.delete();

  expect(parsed).toEqual(['a = 1', 'b = 2', 'c = 3', 'b = 2']);
});

it('reads the same text in each language that it is given in', async () => {
  const roots = [];
  for (const language of ['a.py', 'a.js'].flatMap((path) => languageOf(path) ?? [])) {
    roots.push(await readTree('total = 1', language, (root) => root.type));
  }

  expect(roots).toEqual(['module', 'program']);
});

it('gives a tree that stays readable when it is too large to keep', async () => {
  const { treeOf } = await openParser(3);

  const tree = treeOf('total = 1');
  treeOf('other = 2')?.delete();

  expect(tree?.rootNode.descendantsOfType('identifier')).toMatchObject([{ text: 'total' }]);
  tree?.delete();
});
