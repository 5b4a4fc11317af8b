import { describe, expect, it } from 'vitest';
import { newSource } from '../../src/core/text/source.js';
import { classifyCommentEdit } from '../../src/syntax/comment-edits.js';

const classify = (path, before, after) =>
  classifyCommentEdit(newSource(path, before), newSource(path, after));

describe('classifyCommentEdit', () => {
  it.each([
    ['a.py', 'a = 1\nb = 2\n', 'a = 1  # One.\n\n# Two.\nb = 2\n', 'comments'],
    [
      'a.py',
      'a = f()  # type: ignore\nb = 2\n',
      '# New.\na = f()  # type: ignore\nb = 2\n',
      'comments',
    ],
    ['a.py', 'def f():\n    return 1\n', 'def f():\n    """One."""\n    return 1\n', 'docstrings'],
    ['a.ts', 'const a = 1;\r\n', '/** @param a One. */\r\nconst a = 1; // Why.\r\n', 'comments'],
    ['a.go', 'package a\n', '// Package a adds.\npackage a\n', 'comments'],
    ['A.java', 'class A {}\n', '/** An A. */\nclass A {}\n', 'comments'],
  ])('knows a comment in %s: %j', async (path, before, after, kind) => {
    expect(await classify(path, before, after)).toBe(kind);
  });

  it.each([
    ['code that is commented out', 'a.py', 'a = 1\nb = 2\n', 'a = 1\n# b = 2\n'],
    ['an indent', 'a.py', 'if a:\n    b()\nc()\n', 'if a:\n    b()\n    c()  # Too.\n'],
    ['a hash in a string', 'a.py', 'a = """\n# one\n"""\n', 'a = """\n# two\n"""\n'],
    ['a space in a string', 'a.js', 'a("b c");\n', 'a("b  c");\n'],
    ['a type checker directive', 'a.py', 'a = f()  # type: ignore\n', 'a = f()\n'],
    [
      'a directive parted from its line',
      'a.ts',
      '// @ts-ignore\na();\nb();\n',
      'a();\n// @ts-ignore\nb();\n',
    ],
    ['a JSDoc type', 'a.js', '/** @type {A} */\nlet a;\n', '/** @type {B} */\nlet a;\n'],
    ['a compiler pragma', 'a.test.js', 'a();\n', '// @jsxImportSource preact\na();\n'],
    ['a doctest', 'a.py', '"""\n>>> 1\n1\n"""\n', '"""\n>>> 1\n2\n"""\n'],
    ['help text', 'a.py', '@cli\ndef f():\n    """One."""\n', '@cli\ndef f():\n    """Two."""\n'],
    ['a build tag', 'a.go', 'package a\n', '//go:build linux\n\npackage a\n'],
    ['a Go example', 'a_test.go', 'package a\n// Output:\n// 1\n', 'package a\n// Output:\n// 2\n'],
    [
      'a Rust doctest',
      'a.rs',
      '/// ```\n/// a();\n/// ```\nfn a() {}\n',
      '/// ```\n/// b();\n/// ```\nfn a() {}\n',
    ],
    ['a comment that is not closed', 'a.js', 'a();\n', 'a();\n/* Why\n'],
    ['a language that is not parsed', 'a.rb', 'a\n', '# Why\na\n'],
  ])('takes %s for code', async (_, path, before, after) => {
    expect(await classify(path, before, after)).toBeUndefined();
  });
});
