// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the examples are source code
import type { Node } from 'web-tree-sitter';
import type { Severity } from '../../../core/records/finding.js';
import * as common from '../common-rules.js';
import { severityOf } from '../dataflow/injection-checks.js';
import { templateOf } from '../dataflow/string-template.js';
import { originOf, worstOrigin } from '../dataflow/value-origin.js';
import type { SyntaxRule } from '../rule.js';
import { apiOf, callsLocalFunction } from './analysis/imports.js';
import { partsOf, propertyOf, stringOf, valuesOf } from './analysis/nodes.js';
import { resolveString, resolveTemplate, resolveValue } from './analysis/resolve-values.js';

const USES_SHELL =
  /^(?:(?:child_process|childProcess|cp|shelljs|shell)\.)?exec(?:Sync|Async)?(?:\.promisified)?$/;
const STARTS_PROGRAM =
  /^(?:(?:child_process|cp)\.)?(?:spawn|execFile)(?:Sync)?(?:\.promisified)?$|^(?:execa(?:\.\w+)?|cross-spawn(?:\.sync)?)$/;
const SHELL = /(?:^|\/)(?:(?:ba|z|da)?sh|cmd|powershell|pwsh)(?:\.exe)?$/;
const EVALUATOR = /^(?:eval|vm\.(?:runIn\w+|Script|compileFunction)|safe-eval|vm2\.\w+\(\)\.run)$/;
const UNSAFE_DESERIALIZER =
  /^(?:(?:node-serialize|serialize)\.unserialize|serialize-to-js\.deserialize|funcster\.deepDeserialize|cryo\.parse)$/;

function gradeCommand(command: Node | undefined): Severity | undefined {
  const { origin, isBuilt } = resolveTemplate(command);
  return isBuilt || origin !== 'program' ? severityOf(origin) : undefined;
}

function gradeProgram([program, ...rest]: readonly Node[]): Severity | undefined {
  const values = rest.map(resolveValue);
  const list = values.find((value) => value?.type === 'array');
  const shell = propertyOf(
    values.findLast((value) => value?.type === 'object'),
    'shell',
  );
  if (shell && (shell.type === 'true' || stringOf(shell))) {
    if (values.length < 2) return gradeCommand(program);
    if (!list && originOf(rest[0]) !== 'user') return gradeCommand(program);
    return severityOf(worstOrigin([resolveTemplate(program).origin, originOf(rest[0])]));
  }
  if (!SHELL.test(resolveString(program))) return undefined;
  const words = partsOf(list);
  const flag = words.findIndex((word) => /^(?:-l?c|\/c|-command)$/i.test(stringOf(word) ?? ''));
  return flag < 0 ? undefined : gradeCommand(words[flag + 1]);
}

function codeRunBy(call: Node): Node | undefined {
  const api = apiOf(call);
  if (api === 'Function' || api === 'AsyncFunction') return valuesOf(call).at(-1);
  if (EVALUATOR.test(api)) return valuesOf(call)[0];
  if (api !== 'setTimeout' && api !== 'setInterval') return undefined;
  const [action] = valuesOf(call);
  return templateOf(action).isBuilt ? action : undefined;
}

export const EXECUTION_RULES: readonly SyntaxRule[] = [
  {
    ...common.COMMAND_INJECTION,
    check: (node) => {
      const api = apiOf(node);
      if (USES_SHELL.test(api)) return !callsLocalFunction(node) && gradeCommand(valuesOf(node)[0]);
      return STARTS_PROGRAM.test(api) && gradeProgram(valuesOf(node));
    },
    flags: [
      "import { exec as run } from 'node:child_process'; run(`ping ${req.query.host}`)",
      "require('child_process').execSync('ls ' + req.body.dir)",
      "const cp = require('child_process'); const sh = util.promisify(cp.exec); sh(req.body.command)",
      "spawn('tar', ['xf', req.body.file], { shell: true })",
      "execFile('sh', ['-c', `cat ${req.query.file}`])",
      "exec(`cat ${path.join('uploads', req.query.file)}`)",
    ],
    downgrades: [
      'function f(branch) { execSync(`git log ${branch}`); }',
      'function f(command) { execSync(command); }',
    ],
    allows: [
      "execFile('ping', [req.query.host])",
      "execFile('sh', ['-c', 'cat \"$1\"', 'sh', req.query.file])",
      "spawn('ls', [req.query.dir], { shell: false })",
      'PATTERN.exec(`${req.query.a} b`)',
      "execSync(`node ${path.join(__dirname, 'build.js')}`)",
      'function f(file) { exec(`cat ${quote([file])}`); }',
      'function f(host) { if (!/^[\\w.]+$/.test(host)) return; exec(`ping ${host}`); }',
    ],
  },
  {
    ...common.CODE_INJECTION,
    nodeTypes: ['call_expression', 'new_expression'],
    check: (node) => {
      const code = codeRunBy(node);
      if (!code || callsLocalFunction(node)) return false;
      const severity = severityOf(templateOf(code).origin);
      // Code that is run with a `filename` option is a module being loaded, which is less risky.
      const isLoader = valuesOf(node).some((value) => propertyOf(resolveValue(value), 'filename'));
      return severity === 'medium' && isLoader ? 'low' : severity;
    },
    flags: [
      'eval(req.body.formula)',
      "new Function('row', `return ${req.query.filter}`)",
      "import { runInNewContext } from 'vm'; runInNewContext(req.body.code, {})",
      "setTimeout('show(' + location.hash + ')', 10)",
    ],
    downgrades: ["function parse(text) { return window.eval('(' + text + ')'); }"],
    allows: [
      "new Function('return this')()",
      'function later(callback) { setTimeout(callback, 10); }',
      'redis.eval(script, 1, req.params.key)',
    ],
  },
  {
    ...common.UNSAFE_DESERIALIZATION,
    check: (node) => {
      const api = apiOf(node);
      const isYaml = /^(?:js-)?yaml\.load(?:All)?$/.test(api);
      if (!UNSAFE_DESERIALIZER.test(api) && !isYaml && api !== 'v8.deserialize') return false;
      const [data, options] = valuesOf(node);
      const origin = originOf(data);
      if (api === 'v8.deserialize') return origin === 'user' && 'medium';
      const schema = resolveValue(propertyOf(resolveValue(options), 'schema'));
      if (isYaml && !/FULL_SCHEMA|unsafe|js-types/i.test(schema?.text ?? '')) return false;
      return origin === 'user' ? 'high' : origin !== 'constant' && 'medium';
    },
    flags: [
      "const { unserialize } = require('node-serialize'); unserialize(Buffer.from(req.cookies.p, 'base64').toString())",
      "import yaml from 'js-yaml'; yaml.load(req.body, { schema: yaml.DEFAULT_FULL_SCHEMA })",
    ],
    downgrades: [
      "import s from 'node-serialize'; export const read = (text) => s.unserialize(text);",
    ],
    allows: ['JSON.parse(req.cookies.p)', "import yaml from 'js-yaml'; yaml.load(req.body)"],
  },
];
