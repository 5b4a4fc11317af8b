import type { RecipeVariable } from '../../core/records/recipe.js';
import { parseAssignment, type VariableScope, withVariables } from './trace.js';

/** One shell's variables. */
export class ShellVariables {
  constructor(
    /** Those that its commands get. */
    public exported: VariableScope,
    readonly values = new Map([...exported].map(([name, { value }]) => [name, value])),
  ) {}

  copy(): ShellVariables {
    return new ShellVariables(this.exported, new Map(this.values));
  }

  assign(variable: RecipeVariable, exports = false): void {
    this.values.set(variable.name, variable.value);
    if (exports || this.exported.has(variable.name))
      this.exported = withVariables(this.exported, [variable]);
  }

  /** `word` is `NAME` or `NAME=value`. */
  export(word: string, source: string): void {
    const text = word.includes('=') ? word : `${word}=${this.values.get(word) ?? ''}`;
    for (const variable of parseAssignment(text, source)) this.assign(variable, true);
  }

  unset(name: string): void {
    this.exported = new Map([...this.exported].filter(([other]) => other !== name));
    this.values.delete(name);
  }
}
