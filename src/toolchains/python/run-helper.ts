import { join } from 'node:path';
import type { CommandResult } from '../../core/ports/sandbox.js';
import type { WorkspaceLayout } from '../../workspace/layout.js';
import type { WorkingCopy } from '../../workspace/working-copy.js';
import { venvPython } from './install/venv.js';

interface PythonHelper {
  /** The name of one of our scripts in the workspace's `tools`. */
  readonly script: string;
  /** The script reads this as JSON, with `root` and `folder` added. */
  readonly input: object;
  readonly hashSeed: number;
}

/** Runs our pytest launcher or our comparison engine with the venv's Python. */
export async function runPythonHelper(
  layout: WorkspaceLayout,
  copy: WorkingCopy,
  { script, input, hashSeed }: PythonHelper,
): Promise<CommandResult> {
  const { root, folder, tools } = layout;
  return copy.run({
    argv: [venvPython(layout), join(tools, script)],
    // The base may lack the project.
    folder: (await copy.hasFolder(folder)) ? folder : '',
    input: { ...input, root, folder },
    variables: {
      CODECRAFT_PROJECT_FOLDER: folder,
      PYTHONHASHSEED: String(hashSeed),
      // Many a tox.ini sets this, and every run would then compile all the installed packages.
      PYTHONDONTWRITEBYTECODE: '',
      // A test may run uv in a project of its own, or read what `java` prints.
      UV_NO_SYNC: undefined,
      UV_PROJECT_ENVIRONMENT: undefined,
      JAVA_TOOL_OPTIONS: undefined,
    },
  });
}
