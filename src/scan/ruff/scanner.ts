import type { Snapshot } from '../../core/records/change.js';
import { notebookPathOf } from '../../core/text/notebook.js';
import type { SourceFile } from '../../core/text/source.js';
import { isPythonSource } from '../detect-language.js';
import type { Match, Scanner } from '../scanner.js';
import { checkFormatting } from './check-formatting.js';
import { diagnosticsToMatches, RUFF_SCANNER_NAME } from './diagnostics-to-matches.js';
import { RUFF_RULES } from './rules/all-rules.js';
import { type RuffOptions, type RuffProgram, runRuff } from './run-ruff.js';
import { createSettingsReader, type RuffSettings } from './settings.js';

/** Project templates are not valid Python yet, and test fixtures are often broken on purpose. */
const TEMPLATE_OR_FIXTURE =
  /\{\{|(?:^|\/)(?:tests?|testing)\/(?:.*\/)?(?:data|fixtures|samples|cases)\/(?!(?:.*\/)?test_[^/]*$)|(?:^|\/)test_?data\//;

/** Files with the same options, which one run of Ruff can check. Most projects have one group. */
interface OptionsGroup {
  readonly options: RuffOptions;
  readonly members: { readonly file: SourceFile; readonly settings: RuffSettings }[];
}

export function createRuffScanner(
  { settings: snapshot, head }: Readonly<Record<'settings' | 'head', Snapshot>>,
  program: RuffProgram,
): Scanner {
  const settingsOf = createSettingsReader(snapshot);
  const headSettingsOf = createSettingsReader(head);
  const select = RUFF_RULES.flatMap((rule) => rule.codes);

  async function groupByOptions(files: readonly SourceFile[]): Promise<OptionsGroup[]> {
    const groups = new Map<string, OptionsGroup>();
    for (const file of files) {
      const settings = await settingsOf(notebookPathOf(file.path));
      if (!settings) continue;
      const { builtins, typingModules } = settings;
      const headMinor = (await headSettingsOf(file.path))?.oldestMinor ?? 0;
      const oldestMinor = settings.oldestMinor && Math.max(settings.oldestMinor, headMinor);
      const options = { oldestMinor, builtins, typingModules };
      const key = JSON.stringify(options);
      const group = groups.get(key) ?? { options: { select, ...options }, members: [] };
      group.members.push({ file, settings });
      groups.set(key, group);
    }
    return [...groups.values()];
  }

  return {
    name: RUFF_SCANNER_NAME,
    async scan(files) {
      const python = files.filter(isRunnablePython);
      const matches: Match[][] = [];
      for (const { options, members } of await groupByOptions(python)) {
        const sources = members.map(({ file }) => file);
        const diagnostics = await runRuff(program, sources, options);
        for (const [index, { file, settings }] of members.entries()) {
          matches.push(await diagnosticsToMatches(file, settings, diagnostics[index] ?? []));
        }
      }
      return matches.flat();
    },
    summarizeChange(files) {
      const python = files.filter(
        ({ head, path }) => isRunnablePython(head) && notebookPathOf(path) === path,
      );
      return checkFormatting(python, snapshot, program);
    },
  };
}

function isRunnablePython(file: SourceFile): boolean {
  return isPythonSource(file) && !TEMPLATE_OR_FIXTURE.test(file.path);
}
