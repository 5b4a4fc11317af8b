import type { CheckProblem } from '../../../core/ports/checks.js';

const ERROR = /^(?<compiler>vet: )?(?<file>\S.*?\.go):(?<line>\d+)(?::\d+)?: (?<message>.*)/;
/** Such code works today. */
const STRICTNESS =
  /struct literal uses unkeyed fields|^unreachable code|^self-assignment|^redundant /;

/** Reads the output of `go vet`. `locate` gives the repository's path of a file. */
export function parseVet(output: string, locate: (file: string) => string | undefined) {
  return output.split(/\r?\n(?=\S)/).flatMap((block): CheckProblem[] => {
    const { compiler, file, line, message = '' } = ERROR.exec(block)?.groups ?? {};
    const path = file && locate(file);
    if (!path) return [];
    const kind = STRICTNESS.test(message) ? 'strictness' : 'fault';
    const code = compiler ? 'compile' : 'vet';
    return [{ path, line: Number(line), code, message, output: block.trimEnd(), kind }];
  });
}
