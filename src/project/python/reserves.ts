import type { EndedSession } from '../pytest/session.js';
import type { DependencySet } from './dependency-set.js';

const MISSING_MODULE = /No module named '(\w+)'/g;
const MISSING_PLUGIN =
  /unrecognized arguments|Missing required plugins|Unknown config option|not found in `markers`|PytestUnknownMarkWarning/;

/** Whether a set that was held back is likely to supply what collecting the suite lacked. */
export function mayHelp(set: DependencySet, survey: EndedSession): boolean {
  const complaints = survey.results.map(({ failure }) => failure?.output ?? '');
  const text = [...complaints, survey.finished ? '' : survey.command.output].join('\n');
  const modules = [...text.matchAll(MISSING_MODULE)].map(([, name = '']) => simplify(name));
  if (set.purpose === 'dev') return modules.length > 0 || MISSING_PLUGIN.test(text);

  // A distribution's name mostly holds its module's, as PyYAML's does.
  const names = set.requirements.map((requirement) => simplify(/^[\w.-]*/.exec(requirement)?.[0]));
  return modules.some((module) => names.some((name) => name.includes(module)));
}

function simplify(name = ''): string {
  return name.toLowerCase().replace(/[-_.]/g, '');
}
