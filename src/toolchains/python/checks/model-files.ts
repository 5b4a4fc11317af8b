import { posix } from 'node:path';
import { isTestFile } from '../../../core/paths/file-roles.js';
import type { RecipeFiles } from '../../../recipe/files.js';

const SETTINGS_OR_MODELS = /(^|\/)(models?|fields|\w*settings\w*|apps)(\/|\.py$)/;
const MAX_FILES_READ = 300;

/**
 * Whether a file can change a project's schema: it defines models or settings, or a file of models
 * imports it. `definesModels` matches the text of such a file, which has the word `word`.
 */
export async function canChangeModels(
  path: string,
  files: RecipeFiles,
  { definesModels, word }: { readonly definesModels: RegExp; readonly word: string },
): Promise<boolean> {
  if (SETTINGS_OR_MODELS.test(path)) return true;
  if (isTestFile(path)) return false;
  if (definesModels.test(await files.read(path))) return true;

  const name = posix.basename(path.replace(/(\/__init__)?\.py$/, ''));
  if (!/^\w+$/.test(name)) return false;
  const candidates = (await files.search(word)).filter(
    (it) => it.endsWith('.py') && !/(^|\/)(migrations|versions)\//.test(it) && !isTestFile(it),
  );
  const imports = new RegExp(String.raw`^\s*(from|import) .*\b${name}\b`, 'm');
  const texts = await files.readMany(candidates.slice(0, MAX_FILES_READ));
  return texts.some((text) => definesModels.test(text) && imports.test(text));
}
