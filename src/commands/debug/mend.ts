import { isPython } from '../../core/paths/file-roles.js';
import { withLines } from '../../core/text/rewrite.js';
import type { SourceFile } from '../../core/text/source.js';
import { closeBracket } from './brackets.js';
import { addMissingImport } from './imports.js';
import { mendIndentation } from './indentation.js';
import type { Fault, MendingRule } from './rule.js';
import { correctSpelling } from './spelling.js';

const RULES: readonly MendingRule[] = [
  closeBracket,
  mendIndentation,
  addMissingImport,
  correctSpelling,
];

/** The repair that needs no model, if there is one. */
export async function mendByRule(
  fault: Fault,
): Promise<{ after: SourceFile; description: string } | undefined> {
  const { file } = fault;
  if (!isPython(file.path)) return undefined;
  for (const rule of RULES) {
    const mend = await rule(fault);
    const after = mend && withLines(file, mend.lines);
    if (after && after.text !== file.text) return { after, description: mend.description };
  }
  return undefined;
}
