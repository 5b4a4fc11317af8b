import type { Framework } from './framework.js';
import { hasOption, valuesOf } from './options.js';

export const JEST: Framework = {
  title: 'Jest',
  style: { name: 'Jest', advice: '`test` and `expect` are globals.' },
  command:
    /^(jest|vue-cli-service test:unit|(react-scripts|craco|react-app-rewired|rescripts|tsdx|dts|kcd-scripts)( \S+)*? test)/,
  runsTests: (script) => !hasOption(script, /^(clearcache|showconfig|listtests|version)$/),
  package: 'jest',
  syntax: {
    switches:
      /^([efiou]|all|automock|cache|changedfileswithancestor|ci|clearmocks|collectcoverage|colors?|coverage|debug|detect\w+|errorondeprecated|expand|findrelatedtests|forceexit|injectglobals|json|lastcommit|logheapusage|stacktrace|notify|only\w+|passwithnotests|randomize|reset\w+|restoremocks|runinband|runtestsbypath|showseed|silent|skipfilter|testlocationinresults|updatesnapshot|usestderr|verbose|waitforunhandledrejections|watch|watchall|watchman|workerthreads)$/,
    lists:
      /^(\w+patterns|testpathpattern|(coverage)?reporters|(ignore|select)?projects|module(directories|fileextensions|paths)|roots|setupfiles(afterenv)?|snapshotserializers|testmatch|testregex)$/,
    joinsLetters: true,
  },
  removed:
    /^([bu]|watch(all|man)?|updatesnapshot|bail|reporters|json|outputfile|notify(mode)?|testresultsprocessor|(collect)?coverage\w*|ci|forceexit|passwithnotests|testlocationinresults|testfailureexitcode|runtestsbypath|testpathpatterns?)$/,
  unsupported:
    /^([of]|changed(since|fileswithancestor)|only(changed|failures)|lastcommit|findrelatedtests)$/,
  readFilters(script) {
    if (hasOption(script, /^findrelatedtests$/)) return { filters: [] };
    const own = hasOption(script, /^runtestsbypath$/)
      ? script.filters.map((path) => `${escapeRegExp(path)}$`)
      : script.filters;
    return { filters: [...own, ...valuesOf(script, /^testpathpatterns?$/)] };
  },
  arguments: ({ files, script: { filters }, options, reporter }) => [
    // Files come first, because an option that takes a list would consume them.
    ...(files?.map((file) => patternOf(file, filters)) ?? filters),
    ...options,
    `--reporters=${reporter('codecraft_jest.cjs')}`,
    '--coverage=false',
    '--passWithNoTests',
    '--testLocationInResults',
    '--watchman=false',
    '--forceExit',
    '--bail=0',
    '--ci',
    '--updateSnapshot=false',
  ],
};

/** Jest runs a file that matches any pattern, so each pattern also requires a script filter. */
function patternOf(file: string, filters: readonly string[]): string {
  const either = filters.map((filter) => filter.replace(/^\\?\.\//, '')).join('|');
  return `${either && `^(?=.*(?:${either})).*`}(^|/)${escapeRegExp(file.replace(/^(\.\.?\/)+/, ''))}$`;
}

function escapeRegExp(path: string): string {
  return path.replace(/[$()*+.?[\]^{|}\\]/g, '\\$&');
}
