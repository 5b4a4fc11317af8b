import type { ProjectKind } from '../core/records/project.js';
import { cargoToolchain } from './cargo/toolchain.js';
import { commandToolchain } from './command/toolchain.js';
import { goToolchain } from './go/toolchain.js';
import { gradleToolchain } from './gradle/toolchain.js';
import { mavenToolchain } from './maven/toolchain.js';
import { nodeToolchain } from './node/toolchain.js';
import { pythonToolchain } from './python/toolchain.js';
import type { LanguageToolchain, Toolchain } from './toolchain.js';

/** Where several could take a folder's commands or a file, the first one does. */
export const TOOLCHAINS: Readonly<Record<ProjectKind, Toolchain | LanguageToolchain>> = {
  python: pythonToolchain,
  node: nodeToolchain,
  go: goToolchain,
  maven: mavenToolchain,
  gradle: gradleToolchain,
  cargo: cargoToolchain,
  other: commandToolchain,
};

export const LANGUAGE_TOOLCHAINS = Object.values(TOOLCHAINS).filter((row) => 'findProjects' in row);

export function languageToolchainOf(kind: ProjectKind): LanguageToolchain | undefined {
  return LANGUAGE_TOOLCHAINS.find((toolchain) => toolchain.kind === kind);
}
