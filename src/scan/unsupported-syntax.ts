import { posix } from 'node:path';
import { type ChangedFile, touchesChange } from '../core/records/change.js';
import type { SourceFile } from '../core/text/source.js';
import { languageOfFile, parsableCodeOf, scriptBlocksOf } from '../syntax/embedded-scripts.js';
import { languageOf } from '../syntax/languages.js';
import { linesOfNode } from '../syntax/nodes.js';
import { outline } from '../syntax/outline.js';
import { readTree } from '../syntax/parser.js';
import { isPythonSource, shellOf } from './detect-language.js';

/** Programming languages, and templates that hold code. Not prose, styles or settings. */
const UNSUPPORTED_EXTENSIONS = new Set(
  `ada adb ads apex asm asp aspx awk bash bat bicep c c++ cbl cc cfc cfm cjsx cl clj cljc cljs cmake cmd cob
  coffee cpp cr cs cshtml csx cu cuh cxx d dart ejs el elm erb erl ex exs f f90 f95 fish fs fsi fsx gd gjs gleam glsl gradle
  groovy gts gvy h h++ hack haml hcl heex hh hlsl hpp hrl hs hx hxx ino jl jsp kt kts lhs lisp lua m marko mdx ml mli mm
  mojo move nim nix pas php phtml pl pm pp ps1 psm1 pug purs pxd pyx qml r rake razor rb re res riot rkt s sas sc
  scala scm sh slim sml sol sql sv swift tcl templ tf trigger v vala vb vba vbs vhd vhdl vim vy wat zig zsh`
    .split(/\s+/)
    .map((extension) => `.${extension}`),
);
const UNSUPPORTED_NAME = /^(?:Gemfile|Rakefile|Jenkinsfile|Vagrantfile|Podfile)$/;

/** Whether the file, or a script in it, is source code that no built-in rule can read. */
export function isUnsupportedLanguage(file: SourceFile): boolean {
  if (shellOf(file)) return false;
  const language = languageOfFile(file);
  if (language || isPythonSource(file)) return language?.hasNoRules ?? false;
  const extension = posix.extname(file.path).toLowerCase();
  if (UNSUPPORTED_EXTENSIONS.has(extension) || UNSUPPORTED_NAME.test(posix.basename(file.path)))
    return true;
  if (extension === '' && file.text.startsWith('#!')) return true;
  return scriptBlocksOf(file).some((block) => !languageOf(`script${block.extension}`));
}

/** Whether tree-sitter, which the syntax rules depend on, could not parse some changed lines. */
export async function hasUnparsedChanges(file: ChangedFile): Promise<boolean> {
  // Ruff reads all of a Python file, and reports its syntax errors.
  if (isPythonSource(file.head) || (await outline(file.head)).parses) return false;
  const code = parsableCodeOf(file.head);
  if (!code) return false;
  return readTree(code.text, code.language, (root) =>
    root.descendantsOfType('ERROR').some((node) => touchesChange(file, linesOfNode(node))),
  );
}
