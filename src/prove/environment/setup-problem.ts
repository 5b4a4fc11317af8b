import type { SetupSettings } from '../../config/setup-settings.js';
import type { Recipe } from '../../core/records/recipe.js';

/** An install or a test that failed, perhaps because the project needs more than its recipe says. */
export interface SetupProblem {
  /** What it printed. Untrusted. */
  readonly errors: string;
  readonly recipe: Recipe;
  /** The project's files, relative to its folder. */
  readonly paths: readonly string[];
}

export interface SetupSuggestion {
  /** A whole sentence. */
  readonly cause: string;
  readonly settings: SetupSettings;
}
