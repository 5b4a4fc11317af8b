import type { LineRange } from '../../core/text/lines.js';

/** The step from a class to one of its instances. */
export const INSTANCE = '()';

/** A way to reach something, such as `Cart`, an instance, then `total`. */
export interface Reference {
  /** The module as an import names it. Without one, the first step is a name of the same file. */
  readonly module?: string;
  readonly steps: readonly string[];
  /** It goes through `self`, `this` or an annotation, so the object may be of a subclass. */
  readonly mayBeSubclass?: boolean;
}

export interface Parameter {
  readonly name: string;
  readonly isPositional: boolean;
  readonly isKeyword: boolean;
  /** It is declared with no default, and not as optional. */
  readonly isRequired: boolean;
  /** The call throws without it, even where no compiler checks the call. */
  readonly isNeeded: boolean;
  /** The properties that it reads, if it takes an object apart and keeps no rest. */
  readonly keys?: readonly string[];
}

export interface Signature {
  readonly parameters: readonly Parameter[];
  readonly takesMorePositionals: boolean;
  readonly takesMoreKeywords: boolean;
  /** What fills the first parameter of a Python method. */
  readonly receiver?: 'instance' | 'class';
}

/** What a name stands for. A `value` exists, and nothing more is known of it. */
export interface Binding extends LineRange {
  readonly kind: 'function' | 'class' | 'object' | 'type' | 'alias' | 'value';
  /** Set for an alias. */
  readonly target?: Reference;
  /** Absent if a decorator, an overload or a declared type may change it. */
  readonly signature?: Signature;
  readonly members?: ReadonlyMap<string, Binding>;
  readonly bases?: readonly Reference[];
  /** It may have members that are not listed. */
  readonly isOpen?: boolean;
  /** Its declared types and defaults, without comments, layout or a function's body. */
  readonly declaration?: string;
  /** Set for a member that is declared private. */
  readonly isPrivate?: boolean;
  /** Set for a member that every implementation of its type must have. */
  readonly isRequired?: boolean;
}

export interface CallArguments {
  /** One entry an argument, with its keys if it is a plain object literal. */
  readonly positionals: readonly { readonly keys?: readonly string[] }[];
  readonly keywords: readonly string[];
  /** It unpacks a list or a mapping, and so may pass more than is written. */
  readonly hasSpread: boolean;
}

/** A place where code needs something to exist. Places that expect an error are left out. */
export interface Use {
  readonly reference: Reference;
  readonly line: number;
  readonly call?: CallArguments;
  /** Only a type checker reads it. */
  readonly isTypeOnly?: boolean;
}

export interface StarImport extends LineRange {
  readonly module: string;
}

/** What one file defines and offers to others. */
export interface ModuleFacts {
  readonly locals: ReadonlyMap<string, Binding>;
  readonly exports: ReadonlyMap<string, Binding>;
  /** The modules whose names it also offers. */
  readonly stars: readonly StarImport[];
  /** Python's `__all__`, if it is a plain list. */
  readonly starNames?: LineRange & { readonly names: readonly string[] };
  /** What `module.exports` is set to. */
  readonly whole?: Binding;
  readonly isCommonJs?: boolean;
  /** It may offer names that are not listed. */
  readonly isOpen: boolean;
  /** The properties that it sets on objects other than `self` and `this`. */
  readonly patched: ReadonlySet<string>;
}

/** A parsed file. `uses` works only while its tree is alive. */
export interface ParsedModule {
  readonly facts: ModuleFacts;
  uses(): Use[];
}

export function withSteps(reference: Reference | undefined, ...steps: string[]) {
  return reference && { ...reference, steps: [...reference.steps, ...steps] };
}

/** An alias if the target is known, and else a value. */
export function aliasOf(target: Reference | undefined, lines: LineRange): Binding {
  return target ? { kind: 'alias', target, ...lines } : { kind: 'value', ...lines };
}
