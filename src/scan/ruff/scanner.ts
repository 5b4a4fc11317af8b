import { groupByJson } from '../../core/group-by.js';
import type { Snapshot } from '../../core/records/change.js';
import { notebookPathOf } from '../../core/text/notebook.js';
import type { SourceFile } from '../../core/text/source.js';
import { isPythonSource } from '../detect-language.js';
import type { ToolProgram } from '../run-tool.js';
import type { Match, Scanner } from '../scanner.js';
import { checkFormatting } from './check-formatting.js';
import { diagnosticsToMatches, RUFF_SCANNER_NAME } from './diagnostics-to-matches.js';
import { runRuff } from './run-ruff.js';
import { createSettingsReader } from './settings.js';

/** Project templates are not valid Python yet, and test fixtures are often broken on purpose. */
const TEMPLATE_OR_FIXTURE =
  /\{\{|(?:^|\/)(?:tests?|testing)\/(?:.*\/)?(?:data|fixtures|samples|cases)\/(?!(?:.*\/)?test_[^/]*$)|(?:^|\/)test_?data\//;

export function createRuffScanner(
  { settings: snapshot, head }: Readonly<Record<'settings' | 'head', Snapshot>>,
  program: ToolProgram,
): Scanner {
  const settingsOf = createSettingsReader(snapshot);
  const headSettingsOf = createSettingsReader(head);

  /** Empty for a file that the settings exclude. */
  async function withSettings(file: SourceFile) {
    const settings = await settingsOf(notebookPathOf(file.path));
    if (!settings) return [];
    const { builtins, typingModules } = settings;
    const headMinor = (await headSettingsOf(file.path))?.oldestMinor ?? 0;
    const oldestMinor = settings.oldestMinor && Math.max(settings.oldestMinor, headMinor);
    return [{ file, settings, options: { oldestMinor, builtins, typingModules } }];
  }

  return {
    name: RUFF_SCANNER_NAME,
    tool: {
      name: 'Ruff',
      reads: async (file) => isRunnablePython(file) && (await withSettings(file)).length > 0,
    },
    async scan(files) {
      const included = await Promise.all(files.filter(isRunnablePython).map(withSettings));
      const matches: Match[][] = [];
      // Ruff runs once for each set of options. Most projects have only one.
      for (const [options, group] of groupByJson(included.flat(), (it) => it.options)) {
        const sources = group.map(({ file }) => file);
        const diagnostics = await runRuff(program, sources, options);
        for (const [index, { file, settings }] of group.entries()) {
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
