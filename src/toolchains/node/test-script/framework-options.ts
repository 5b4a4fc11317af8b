// Separates a framework's options from its file filters, by the rules of its own parser.

export type FrameworkName = 'vitest' | 'jest' | 'node';

export interface FrameworkOption {
  /** In lower case with no dashes, and without `no-`: `--no-watch-all` is `watchall`. */
  readonly name: string;
  /** The option as it was written, and its values. */
  readonly words: readonly string[];
}

export interface FrameworkArguments {
  readonly options: readonly FrameworkOption[];
  readonly filters: readonly string[];
}

const JEST_SWITCH =
  /^([efiou]|all|automock|cache|changedfileswithancestor|ci|clearmocks|collectcoverage|colors?|coverage|debug|detect\w+|errorondeprecated|expand|findrelatedtests|forceexit|injectglobals|json|lastcommit|logheapusage|stacktrace|notify|only\w+|passwithnotests|randomize|reset\w+|restoremocks|runinband|runtestsbypath|showseed|silent|skipfilter|testlocationinresults|updatesnapshot|usestderr|verbose|waitforunhandledrejections|watch|watchall|watchman|workerthreads)$/;
/** Jest options that take every word up to the next option, even after an `=`. */
const JEST_LIST =
  /^(\w+patterns|testpathpattern|(coverage)?reporters|(ignore|select)?projects|module(directories|fileextensions|paths)|roots|setupfiles(afterenv)?|snapshotserializers|testmatch|testregex)$/;
const VITEST_SWITCH =
  /^([uw]|run|watch|update|silent|ui|open|globals|dom|isolate|threads|singlethread|fileparallelism|passwithnotests|logheapusage|allowonly|hideskippedtests|detectasyncleaks|dangerously\w+|expandsnapshotdiff|disableconsoleintercept|printconsoletrace|includetasklocation|clearscreen|standalone|stricttags|cache|color|coverage|typecheck|sequence\.(shuffle.*|concurrent)|.*\.(enabled|only|headless|isolate|all|clean|100|requireassertions))$/;
const NODE_OPTION_WITH_VALUE =
  /^([rCep]|import|require|(experimental)?loader|conditions|envfile(ifexists)?|tsconfig|eval|print|title|inputtype|disable(warning|proto)|dnsresultorder|unhandledrejections|redirectwarnings|icudatadir|opensslconfig|localstoragefile|maxhttpheadersize|watchpath|inspectport|allowfs\w+|\w+prof(dir|name|interval)|experimental(defaulttype|configfile|testisolation)|test(concurrency|(name|skip)pattern|reporter(destination)?|shard|timeout|isolation|globalsetup|rerunfailures|randomseed|coverage\w+))$/;

export function splitOptions(framework: FrameworkName, all: readonly string[]): FrameworkArguments {
  const words = framework === 'jest' ? all.flatMap(splitShortOptions) : all;
  const options: FrameworkOption[] = [];
  const filters: string[] = [];
  for (let at = 0; at < words.length; at += 1) {
    const word = words[at] ?? '';
    if (word === '--') {
      // Vitest ignores what follows.
      if (framework !== 'vitest') filters.push(...words.slice(at + 1));
      break;
    }
    if (word.startsWith('-')) {
      const name = nameOf(word);
      const count = countValues(framework, name, word, words.slice(at + 1));
      options.push({ name, words: words.slice(at, at + count + 1) });
      at += count;
    } else if (framework === 'node') {
      // Node's options end at the first file.
      return { options, filters: words.slice(at) };
    } else {
      filters.push(word);
    }
  }
  return { options, filters };
}

export function valuesOf({ words: [first = '', ...rest] }: FrameworkOption): string[] {
  return first.includes('=') ? [first.slice(first.indexOf('=') + 1), ...rest] : rest;
}

/** `-iu` is `-i -u`. */
function splitShortOptions(word: string): string[] {
  return /^-[a-z]{2,}$/.test(word) ? [...word.slice(1)].map((letter) => `-${letter}`) : [word];
}

function nameOf(word: string): string {
  if (!word.startsWith('--')) return word.charAt(1);
  return word
    .replace(/^--(no-)?|=.*/gs, '')
    .replaceAll('-', '')
    .toLowerCase();
}

function countValues(
  framework: FrameworkName,
  name: string,
  word: string,
  following: readonly string[],
): number {
  const free = [...following, '-'].findIndex((each) => each.startsWith('-'));
  if (word.startsWith('--no-')) return 0;
  if (framework === 'jest' && JEST_LIST.test(name)) return free;
  if (word.includes('=') || /^-\w./.test(word)) return 0;
  if (framework === 'node') return NODE_OPTION_WITH_VALUE.test(name) ? 1 : 0;
  const isSwitch = (framework === 'jest' ? JEST_SWITCH : VITEST_SWITCH).test(name);
  return isSwitch && !/^(true|false|passed-only)$/.test(following[0] ?? '') ? 0 : Math.min(free, 1);
}
