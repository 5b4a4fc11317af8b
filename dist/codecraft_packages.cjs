// Reads and edits an install from inside the sandbox, where a planted symlink can do no harm.
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');

const DEPENDENCY_FIELDS = [
  'dependencies',
  'devDependencies',
  'optionalDependencies',
  'peerDependencies',
];

/** @param {string} file */
function readJson(file) {
  try {
    return JSON.parse(fs.readFileSync(file, 'utf8').trim());
  } catch {
    return {};
  }
}

/**
 * The folders in a folder. A link leads to a workspace's member, or to a folder that is listed too.
 * @param {string} folder
 */
function foldersIn(folder) {
  const entries = fs.existsSync(folder) ? fs.readdirSync(folder, { withFileTypes: true }) : [];
  return entries.filter((entry) => entry.isDirectory()).map(({ name }) => path.join(folder, name));
}

/**
 * Every installed package below a folder, each after those that are nested in it.
 * @param {string} folder
 * @returns {string[]}
 */
function packagesBelow(folder) {
  return foldersIn(path.join(folder, 'node_modules')).flatMap((entry) => {
    if (/\/\.(pnpm|bun|store)$/.test(entry)) return foldersIn(entry).flatMap(packagesBelow);
    const packages = path.basename(entry).startsWith('@') ? foldersIn(entry) : [entry];
    return packages.flatMap((each) => [...packagesBelow(each), each]);
  });
}

/**
 * @param {Record<string, Record<string, unknown> | undefined>} manifest
 * @param {string} selector
 * @param {string} replacement
 */
function replaceDependency(manifest, selector, replacement) {
  const [name = '', owner] = selector.split('>').reverse();
  const parent = owner === String(manifest.name) ? undefined : owner;
  const override = { [name]: replacement };
  const below = parent && { [parent]: { ...Object(manifest.overrides?.[parent]), ...override } };
  manifest.overrides = { ...manifest.overrides, ...(below || override) };
  if (parent) return;
  manifest.resolutions = { ...manifest.resolutions, ...override };
  for (const field of DEPENDENCY_FIELDS) delete manifest[field]?.[name];
}

/** @type {Record<string, (...words: string[]) => void>} */
const COMMANDS = {
  /** Prints the installed packages that have something to build, one a line. */
  list(...folders) {
    for (const folder of folders.flatMap(packagesBelow)) {
      const { name, scripts, gypfile } = readJson(path.join(folder, 'package.json'));
      const isNative = gypfile !== false && fs.existsSync(path.join(folder, 'binding.gyp'));
      const names = ['preinstall', 'install', 'postinstall'].filter((each) => scripts?.[each]);
      if (isNative || names.length > 0) {
        console.log(JSON.stringify({ name, folder, isNative, scripts: names }));
      }
    }
  },

  /** Prints from npm's last log the downloads that failed, and the packages that got no version. */
  failedFetches() {
    const { env } = process;
    const folder = path.join(env.npm_config_cache ?? '', '_logs');
    const last = fs.existsSync(folder) && fs.readdirSync(folder).sort().pop();
    const log = last ? fs.readFileSync(path.join(folder, last), 'utf8') : '';
    const lines = log.match(/^\d+ (http fetch .* failed with |silly placeDep \S+ \S+@ ).*/gm);
    console.log(lines?.join('\n') ?? '');
  },

  /** Until `restore`, drops each dependency, or each `parent>name`, in favour of an empty package. */
  hide(names, ...files) {
    const empty = fs.mkdtempSync(path.join(os.tmpdir(), 'empty-'));
    fs.writeFileSync(path.join(empty, 'package.json'), '{ "name": "empty", "version": "0.0.0" }');
    for (const file of files.filter(fs.existsSync)) {
      const manifest = readJson(file);
      for (const name of names.split(' ')) replaceDependency(manifest, name, `file:${empty}`);
      fs.renameSync(file, `${file}.codecraft`);
      fs.writeFileSync(file, JSON.stringify(manifest));
    }
  },

  /**
   * Until `restore`, makes a lock file of Yarn 1 or npm name `registry` in place of a host. Only
   * packages with a hash are moved, since the registry may have another package of the same name.
   */
  replaceHost(host, registry, file) {
    const entry =
      /(resolved"?:? ")https?:\/\/([^/"]+)\/(?:[^"]*?\/)??((?:@[^/"]+\/)?[^/"]+\/-\/[^"]+",?\s+"?integrity)/g;
    const text = fs.readFileSync(file, 'utf8');
    const replaced = text.replace(entry, (whole, start, own, rest) =>
      own === host ? `${start}${registry.replace(/\/?$/, '/')}${rest}` : whole,
    );
    fs.renameSync(file, `${file}.codecraft`);
    fs.writeFileSync(file, replaced);
  },

  restore(...files) {
    for (const file of files.filter(fs.existsSync)) fs.renameSync(`${file}.codecraft`, file);
  },
};

const [command = '', ...words] = process.argv.slice(2);
COMMANDS[command]?.(...words);
