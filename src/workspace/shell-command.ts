/**
 * Notes the status of a pipe's failed stage in the file `$__stage`, before each command and at the
 * end. 141 is a stage whose reader has ended, as in `yes | install`. Bash turns `-e` off in `$(…)`,
 * where a failed stage is seldom an error. `"$_"` comes last so that it keeps its value.
 */
const WATCH_PIPES = [
  '__note() {',
  '[[ $- == *e* ]] || return 0;',
  // A subshell inherits no exit trap, and the DEBUG trap runs before its `:`.
  '[[ $BASHPID == "$__pid" ]] || { __pid=$BASHPID; trap : EXIT; };',
  'while (( $# > 2 )); do (( $1 == 0 || $1 == 141 )) || echo "$1" >|"$__stage"; shift; done;',
  '};',
  '__stage=$1 __pid=; shift; set -eT;',
  `trap '{ __note "\${PIPESTATUS[@]}" "$_"; } 2>/dev/null' DEBUG RETURN;`,
].join(' ');

const RUN_AND_CHECK =
  'stage=$(mktemp) || exit; bash -c "$1" bash "$stage" || exit; ' +
  'status=$(cat "$stage" 2>/dev/null); rm -f "$stage"; [ -z "$status" ] && exit 0; ' +
  'echo "Error: a stage of a pipe exited with $status." >&2; exit "$status"';

/**
 * Runs a user's shell text. The first line that fails ends it, as in a workflow's `run` step. A
 * failed stage of a pipe fails it too, but only at the end: with `pipefail`, failed tests in
 * `run-tests | tee log` would stop the next line from writing their report.
 */
export function shellCommand(text: string): [string, ...string[]] {
  return ['sh', '-c', RUN_AND_CHECK, 'sh', `${WATCH_PIPES} ${text}`];
}
