import type { Node } from 'web-tree-sitter';

const BROAD_JAVA_EXCEPTION = /\b(?:Exception|RuntimeException|Throwable|Error)\b/;
const EMPTY_CATCH_CALLBACK =
  /\.catch\((?:\(?\w*\)?=>|function\(\w*\))(?:\{\}|null|undefined|void0)\)$/;
/** NameError counts as broad because catching it silences a scanner's undefined-name rule. */
const BROAD_PYTHON_EXCEPTION = /\b(?:Exception|BaseException|NameError)\b/;

/** For each node type, a test of whether the node catches every error and raises none. */
export const CATCH_ALL_NODES: Readonly<Record<string, (node: Node) => boolean>> = {
  call: ({ text }) => /^(?:\w+\.)?suppress\(/.test(text) && BROAD_PYTHON_EXCEPTION.test(text),
  except_clause(node) {
    const caught = node.namedChildren.filter(({ type }) => type !== 'block' && type !== 'comment');
    const isBroad =
      caught.length === 0 || caught.some(({ text }) => BROAD_PYTHON_EXCEPTION.test(text));
    return isBroad && node.descendantsOfType('raise_statement').length === 0;
  },
  call_expression: ({ text }) =>
    text === 'recover()' || EMPTY_CATCH_CALLBACK.test(text.replaceAll(/\s/g, '')),
  catch_clause(node) {
    // A JavaScript `catch` has no type, and catches everything.
    const caught = node.namedChildren.find(({ type }) => type === 'catch_formal_parameter');
    const isBroad = !caught || BROAD_JAVA_EXCEPTION.test(caught.text);
    return isBroad && node.descendantsOfType('throw_statement').length === 0;
  },
};
