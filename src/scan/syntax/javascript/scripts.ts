import type { SourceFile } from '../../../core/text/source.js';

const SCRIPT_PATH =
  /(?:^|\/)(?:(?:scripts?|bin|cli|tools|bench\w*|examples|migrations|seed(?:er)?s)\/|(?:cli|bin|gulpfile|(?:post)?install|seed)\.)|\.config\.\w+$/;

/** A script runs once and serves nobody, so the time that it wastes does no harm. */
export function isScript({ path, text }: SourceFile): boolean {
  return text.startsWith('#!') || SCRIPT_PATH.test(path);
}
