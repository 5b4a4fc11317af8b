// The rules for imports in src/. Imports of types count like any other.

/** Top first. A folder imports only from the layers below its own. */
const LAYERS = [
  ['entry', 'index.ts'],
  ['commands'],
  ['pipeline'],
  ['publish'],
  ['rehearsal', 'overview'],
  ['fix'],
  ['gate'],
  ['prove'],
  ['review'],
  ['scan', 'locate'],
  ['report'],
  ['agent'],
  ['toolchains'],
  ['workspace'],
  ['recipe'],
  ['syntax'],
  ['store'],
  ['config'],
  ['model', 'sandbox', 'git', 'github', 'mcp', 'telemetry'],
  ['http'],
  ['core'],
];

/** The only modules that core/ may import, since it does no I/O. */
const PURE_MODULES =
  '^(node:)?(buffer|crypto|path|url|util)$|node_modules/(@exodus/bytes|diff|iconv-lite|picomatch|zod)/';

const inFolders = (folders) => `^src/(${folders.join('|')})(/|$)`;

const layerRules = LAYERS.flatMap((layer, index) =>
  layer.map((folder) => ({
    name: 'import-only-from-lower-layers',
    from: { path: inFolders([folder]) },
    to: {
      path: '^(?!.*node_modules/)',
      dependencyTypesNot: ['core'],
      // The library's exports and the entry points may use each other.
      pathNot: inFolders([...(index === 0 ? layer : [folder]), ...LAYERS.slice(index + 1).flat()]),
    },
  })),
);

const rules = [
  ...layerRules,
  {
    name: 'folder-is-in-no-layer',
    from: { path: '^src/', pathNot: inFolders(LAYERS.flat()) },
    to: {},
  },
  { name: 'no-import-cycles', from: {}, to: { circular: true } },
  {
    name: 'no-cycles-between-commands',
    scope: 'folder',
    from: { path: '^src/commands/[^/]+$' },
    to: { circular: true },
  },
  {
    name: 'no-io-in-core',
    from: { path: inFolders(['core']) },
    to: { pathNot: [PURE_MODULES, '^src/'] },
  },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    // It cannot read the source with TypeScript 7, which has no JavaScript API.
    parser: 'swc',
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default'],
    },
  },
};
