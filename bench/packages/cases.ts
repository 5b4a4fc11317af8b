import type { Upgrade } from '../support/releases.js';

/** `from` stands once in the newer release's file, and the fault is on the first line of `to`. */
export interface Plant {
  readonly path: string;
  readonly from: string;
  readonly to: string;
}

export interface PackageCase extends Upgrade {
  readonly layout: string;
  /** One wrong line, which the package's own suite catches. */
  readonly regression: Plant;
  /** New lines that the suite runs, with a fault that Ruff can fix. */
  readonly fixable?: Plant;
}

export const CASES: readonly PackageCase[] = [
  {
    name: 'humanize',
    older: '4.12.0',
    newer: '4.12.1',
    layout: 'src/, Hatch, version from git, test extra',
    regression: {
      path: 'src/humanize/filesize.py',
      from: 'if abs_bytes < base:',
      to: 'if abs_bytes <= base:',
    },
  },
  {
    name: 'cachetools',
    older: '5.5.1',
    newer: '5.5.2',
    layout: 'src/, setup.cfg, tox',
    regression: {
      path: 'src/cachetools/__init__.py',
      from: '_CacheInfo(hits, misses, None, len(cache))',
      to: '_CacheInfo(misses, hits, None, len(cache))',
    },
  },
  {
    name: 'python-dotenv',
    older: '1.0.1',
    newer: '1.1.0',
    layout: 'src/, setup.py, test dependencies in tox',
    regression: {
      path: 'src/dotenv/main.py',
      from: 'if k in os.environ and not self.override:',
      to: 'if k in os.environ and self.override:',
    },
  },
  {
    name: 'tomlkit',
    older: '0.13.2',
    newer: '0.13.3',
    layout: 'flat, Poetry, dev group',
    regression: {
      path: 'tomlkit/container.py',
      from: 'if table_idx not in indices:',
      to: 'if table_idx in indices:',
    },
  },
  {
    name: 'sqlparse',
    older: '0.5.2',
    newer: '0.5.3',
    layout: 'flat, Hatch environments',
    regression: {
      path: 'sqlparse/sql.py',
      from: 'yield from token.flatten()',
      to: 'yield from token.tokens',
    },
    fixable: {
      path: 'sqlparse/engine/filter_stack.py',
      from: 'stream = lexer.tokenize(sql, encoding)',
      to: `if encoding is "":
                encoding = None
            stream = lexer.tokenize(sql, encoding)`,
    },
  },
];
