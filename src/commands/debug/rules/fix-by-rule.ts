import { isPython } from '../../../core/paths/file-roles.js';
import { withLines } from '../../../core/text/line-diff.js';
import type { ScriptEdit } from '../../../gate/submissions/script.js';
import { addMissingImport } from './add-missing-import.js';
import { closeBracket } from './close-bracket.js';
import { correctSpelling } from './correct-spelling.js';
import { fixIndentation } from './fix-indentation.js';
import type { PythonCrashSite } from './fix-rule.js';

/** Each rule returns the file's new lines, or nothing if it would have to guess. */
const RULES = [closeBracket, fixIndentation, addMissingImport, correctSpelling];

/** Returns the first rule's repair of a Python crash. It needs no model. */
export async function fixByRule(site: PythonCrashSite): Promise<ScriptEdit | undefined> {
  const { file } = site;
  if (!isPython(file.path)) return undefined;
  for (const rule of RULES) {
    const fix = await rule(site);
    const after = fix && withLines(file, fix.lines);
    if (after && after.text !== file.text) {
      return { by: 'rule', description: fix.description, edit: { before: file, after } };
    }
  }
  return undefined;
}
