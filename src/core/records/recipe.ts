/** How a project is set up and tested, as its own files and the configuration describe it. */
export interface Recipe {
  readonly versions: readonly ToolVersion[];
  readonly systemPackages: readonly SystemPackage[];
  readonly services: readonly Service[];
  /** For set-up commands and tests. Each name occurs once. */
  readonly variables: readonly RecipeVariable[];
  /** How the project installs its dependencies. A toolchain reads them, and need not run them. */
  readonly installCommands: readonly RecipeCommand[];
  /** Run in order after the install: a migration, a copied `.env`, generated code. */
  readonly setupCommands: readonly SetupCommand[];
  /** The ways in which the project starts its test runner, the likeliest first. */
  readonly testCommands: readonly RecipeCommand[];
}

export interface RecipeLine {
  /** A file and line, such as `tox.ini:12`, a file, or a setting's name in backticks. */
  readonly source: string;
}

export const TOOL_NAMES = [
  'python',
  'node',
  'bun',
  'go',
  'java',
  'maven',
  'gradle',
  'rust',
] as const;

export type ToolName = (typeof TOOL_NAMES)[number];

export interface ToolVersion extends RecipeLine {
  readonly tool: ToolName;
  /** A range in npm's syntax, such as `22`, `>=1.21` or `3.12 || 3.13`. */
  readonly range: string;
  /** True for a limit such as `engines`. Of the other ranges, the first that can be met is used. */
  readonly isRequired: boolean;
}

export interface SystemPackage extends RecipeLine {
  /** A Debian package or a program, such as `libpq-dev` or `make`. */
  readonly name: string;
}

export type ServiceKind = 'postgres' | 'mysql' | 'redis' | 'mongodb';

/** A server that the tests expect. What is absent takes the default of its Docker image. */
export interface Service extends RecipeLine {
  readonly kind: ServiceKind;
  /** Set if the project uses a compatible server, or one that comes with an extension. */
  readonly flavor?: 'mariadb' | 'valkey' | 'pgvector';
  /** Such as `16` or `8.0`. */
  readonly version?: string;
  /** The name by which the project reaches it, such as `db`. `localhost` always works. */
  readonly host?: string;
  readonly port?: number;
  readonly user?: string;
  readonly password?: string;
  /** Further accounts that the project creates or connects as. They need every privilege. */
  readonly otherUsers?: readonly { readonly name: string; readonly password?: string }[];
  readonly databases?: readonly string[];
  /** Such as `postgis` or `vector`. */
  readonly extensions?: readonly string[];
  /** The name of MongoDB's replica set, which transactions need. */
  readonly replicaSet?: string;
}

/** For a project that needs a replica set and does not name it. */
export const DEFAULT_REPLICA_SET = 'rs0';

/** In a variable's value, stands for the path of the sandbox's copy of the repository. */
export const REPOSITORY_PATH = '$GITHUB_WORKSPACE';

export interface RecipeVariable extends RecipeLine {
  readonly name: string;
  readonly value: string;
}

/** One simple command, after Makefile targets, tox, nox and shell scripts have been followed. */
export interface RecipeCommand extends RecipeLine {
  /** The program and its arguments, without `uv run`, `poetry run`, `npx` or `coverage run`. */
  readonly words: readonly string[];
  /** The same command as shell text, with any redirection. */
  readonly shell: string;
  /** Relative to the repository's root. */
  readonly folder: string;
}

/** What a step makes: folders and settings files, generated files, or a database's contents. */
export type SetupKind = 'files' | 'generate' | 'database';

export interface SetupCommand extends RecipeCommand {
  /** `configured` is the `prepare-command`, of which we do not know what it makes. */
  readonly kind: SetupKind | 'configured';
}

/** The lines that the configuration gives. A setting that is absent leaves the detected lines. */
export type RecipeSettings = Partial<
  Pick<Recipe, 'versions' | 'systemPackages' | 'services' | 'variables'>
>;

export const EMPTY_RECIPE: Recipe = {
  versions: [],
  systemPackages: [],
  services: [],
  variables: [],
  installCommands: [],
  setupCommands: [],
  testCommands: [],
};
