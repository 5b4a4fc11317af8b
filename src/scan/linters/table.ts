import { HADOLINT } from './hadolint/linter.js';
import type { Linter, LinterRule } from './linter.js';
import { OXLINT } from './oxlint/linter.js';
import { SHELLCHECK } from './shellcheck/linter.js';
import { ACTIONLINT } from './workflows/actionlint.js';
import { ZIZMOR } from './workflows/zizmor.js';

export const LINTERS: readonly Linter[] = [OXLINT, ZIZMOR, ACTIONLINT, SHELLCHECK, HADOLINT];

/** By full id, such as `oxlint/use-isnan`. */
export const LINTER_RULES: ReadonlyMap<string, LinterRule> = new Map(
  LINTERS.flatMap(({ id, rules }) =>
    rules.flatMap((rule) => rule.codes.map((code) => [`${id}/${code}`, rule] as const)),
  ),
);
