import type { Snapshot } from '../../core/records/change.js';
import { notebookPathOf } from '../../core/text/notebook.js';
import type { SourceFile } from '../../core/text/source.js';
import { isPythonSource } from '../python-files.js';
import type { Match, Scanner } from '../scanner.js';
import { formatNote } from './format-note.js';
import { matchesOf, SCANNER_NAME } from './matches.js';
import { RUFF_RULES } from './rules/table.js';
import { type RuffOptions, type RuffProgram, runRuff } from './run.js';
import { type FileSettings, settingsReader } from './settings.js';

/** Project templates are not yet Python, and the inputs of tests are often broken on purpose. */
const NOT_RUN_AS_IT_IS =
  /\{\{|(?:^|\/)(?:tests?|testing)\/(?:.*\/)?(?:data|fixtures|samples|cases)\/(?!(?:.*\/)?test_[^/]*$)|(?:^|\/)test_?data\//;

/** Files that one run of Ruff can serve. Most projects have one such group. */
interface Group {
  readonly options: RuffOptions;
  readonly members: { readonly file: SourceFile; readonly settings: FileSettings }[];
}

export function createRuffScanner(
  { settings: snapshot, head }: Readonly<Record<'settings' | 'head', Snapshot>>,
  program: RuffProgram,
): Scanner {
  const settingsOf = settingsReader(snapshot);
  const headSettingsOf = settingsReader(head);
  const select = RUFF_RULES.flatMap((rule) => rule.codes);

  async function groupsOf(files: readonly SourceFile[]): Promise<Group[]> {
    const groups = new Map<string, Group>();
    for (const file of files) {
      const settings = await settingsOf(notebookPathOf(file.path));
      if (!settings) continue;
      const { builtins, typingModules } = settings;
      const raised = (await headSettingsOf(file.path))?.oldestMinor ?? 0;
      const oldestMinor = settings.oldestMinor && Math.max(settings.oldestMinor, raised);
      const options = { oldestMinor, builtins, typingModules };
      const key = JSON.stringify(options);
      const group = groups.get(key) ?? { options: { select, ...options }, members: [] };
      group.members.push({ file, settings });
      groups.set(key, group);
    }
    return [...groups.values()];
  }

  return {
    name: SCANNER_NAME,
    async scan(files) {
      const python = files.filter(isRunAsPython);
      const matches: Match[][] = [];
      for (const { options, members } of await groupsOf(python)) {
        const sources = members.map(({ file }) => file);
        const diagnostics = await runRuff(program, sources, options);
        for (const [index, { file, settings }] of members.entries()) {
          matches.push(await matchesOf(file, settings, diagnostics[index] ?? []));
        }
      }
      return matches.flat();
    },
    notesOn(files) {
      const python = files.filter(
        ({ head, path }) => isRunAsPython(head) && notebookPathOf(path) === path,
      );
      return formatNote(python, snapshot, program);
    },
  };
}

function isRunAsPython(file: SourceFile): boolean {
  return isPythonSource(file) && !NOT_RUN_AS_IT_IS.test(file.path);
}
