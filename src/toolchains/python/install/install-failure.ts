import { relevantErrorLines } from '../../../workspace/command-output.js';
import { packageNameOf } from '../manifests/dependency-set.js';

/** What uv's output says about a failed install. */
export interface InstallFailure {
  readonly output: string;
  /** One line for users. */
  readonly cause: string;
  /** The third-party package that could not be built or fetched. A bare URL is its own name. */
  readonly name?: string;
  readonly version?: string;
  /** Whether a build failed, of that package or of the project itself. */
  readonly isBuild: boolean;
  /** The version specifier of the Python that a package needs. */
  readonly requiredPython?: string;
  /** The packages whose suitable versions were all uploaded after the limit. */
  readonly tooNew: readonly string[];
}

/** Each captures a package's name, and its version if it comes from an index. */
const FAILED_PACKAGE = [
  /Failed to (?:download and )?build `([\w.-]+)==([\w.!+]+)`/,
  /Failed to (?:download and build|download|build) `([\w.-]+) @ (?!file:)/,
  /we only found wheels for `([\w.-]+)` \(v([\w.!+]+)\)/,
  /Wheels are available for `([\w.-]+)` \(v([\w.!+]+)\)/,
];
const FAILED_URL = /Failed to fetch: `?([^\s`]+)|unable to access '(\S+?)\/?'|Updating (\S+)/g;
const BUILD_ERROR = /^\s*(?:\S+: )?(?:fatal error|\w*(?:Error|Exception)): .*/m;

/** `targets` are the arguments of the command that printed `output`. */
export function parseInstallFailure(output: string, targets: readonly string[]): InstallFailure {
  const [, name, version] = FAILED_PACKAGE.map((it) => it.exec(output)).find(Boolean) ?? [];
  const urls = [...output.matchAll(FAILED_URL)].map(([, a, b, c]) => a ?? b ?? c ?? '').reverse();
  const bareUrls = targets.filter((target) => /^[a-z+]+:\/\//.test(target));
  const isFetch = /Git operation failed|Failed to fetch/.test(output);
  const [url] = isFetch ? urls.flatMap((it) => bareUrls.filter((each) => each.includes(it))) : [];
  const [summary = ''] = relevantErrorLines(output).split('\n');
  const detail = BUILD_ERROR.exec(output)?.[0] ?? /^\s*(?:fatal|cause): .*/m.exec(output)?.[0];
  return {
    output,
    cause: (detail ?? summary).trim().replace(/^cause: /, ''),
    name: name ? packageNameOf(name) : url,
    version,
    isBuild: /The build backend returned an error/.test(output),
    requiredPython: /does not satisfy Python([<>=!][\d.*,<>=! ]*\d)/.exec(output)?.[1],
    tooNew: [...output.matchAll(/`([\w.-]+)` was filtered by `exclude-newer`/g)].map(
      ([, it = '']) => packageNameOf(it),
    ),
  };
}
