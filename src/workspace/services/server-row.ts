import type { SandboxServer } from '../../core/ports/sandbox.js';
import type { Service } from '../../core/records/recipe.js';
import type { WorkspaceLayout } from '../layout.js';

type Argv = SandboxServer['argv'];

/** A service with its defaults filled in, and the places where it is installed. */
export interface InstalledService extends Service {
  readonly port: number;
  readonly user: string;
  /** `user` first, and each name once. */
  readonly accounts: readonly { readonly name: string; readonly password: string }[];
  readonly databases: readonly string[];
  /** The major and minor number of the version that was installed. */
  readonly release: readonly [number, number];
  /** The folder of its programs. */
  readonly bin: string;
  /** The folder of its data, which is empty at first. */
  readonly data: string;
  /** A place for a Unix socket, which every reset empties. */
  readonly socket: string;
  /** The locale of its Docker image, if the machine has it. */
  readonly locale?: string;
}

/** How to install, prepare and run one kind of server. */
export interface ServerRow {
  readonly title: string;
  /** Those of its Docker image. Without a version, the newest is used. */
  readonly defaults: Pick<InstalledService, 'user' | 'version'>;
  /** Its package on conda-forge. */
  readonly package: string;
  /** How many numbers of a version name a series: 1 for PostgreSQL 16, and 2 for MySQL 8.0. */
  readonly seriesLength: 1 | 2;
  /** Builds of earlier major versions do not work. */
  readonly oldestMajor?: number;
  morePackages?(service: Service): string[];
  /** The programs that go on PATH. The package's folder also has others, such as `openssl`. */
  readonly clients: readonly string[];
  /** Runs once, before the server first starts. */
  initialize?(service: InstalledService): Argv;
  start(service: InstalledService): Argv;
  readyText(service: InstalledService, isProvisioned: boolean): string;
  /** It must lose no committed data. */
  readonly stopSignal: SandboxServer['stopSignal'];
  /** Runs once, beside the server, to create users and databases. */
  provision?(service: InstalledService, layout: WorkspaceLayout): Argv | Promise<Argv>;
  /** Defaults that lead clients to this server, and not to a Unix socket of the machine's. */
  variables?(service: InstalledService): Record<string, string>;
}
