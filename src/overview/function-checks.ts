import type { ChangedFunction } from '../core/records/comparison.js';
import { containsLine } from '../core/text/lines.js';
import type { TestedProject } from '../prove/tested-project.js';
import { bodyBelowHeader } from '../syntax/outline.js';
import type { CheckOf } from './edited-functions.js';

/** Marks functions by what the comparison and the suites' coverage say of their changed lines. */
export function checksFromTests(
  projects: readonly TestedProject[],
  compared: readonly ChangedFunction[] = [],
): CheckOf {
  return (path, definition, changed) => {
    const project = projects.find(({ code }) => code.some((file) => file.path === path));
    if (!project) return 'unchecked';
    const isCompared = compared.some(
      (it) => it.path === path && `${it.function}.`.startsWith(`${definition.name}.`),
    );
    if (isCompared) return 'compared';
    if (!project.runner.measuresCoverage) return 'unmeasured';

    // A function's header runs when its file is loaded, whether or not anything calls it.
    const body = bodyBelowHeader(definition);
    const { executed = [], missed = [] } = project.suite.coverage.get(path) ?? {};
    const inBody = changed.filter((line) => containsLine(body, line));
    const [ran, lost] = [executed, missed].map((all) => inBody.some((it) => all.includes(it)));
    if (lost) return ran ? 'partly-tested' : 'unchecked';
    return ran || executed.some((line) => containsLine(body, line)) ? 'tested' : 'unchecked';
  };
}
