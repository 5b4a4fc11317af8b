import type { Node } from 'web-tree-sitter';
import { fieldText } from '../../../syntax/nodes.js';
import type { SyntaxRule } from '../rule.js';
import { apiOf } from './imports.js';
import { callbackLoop } from './loops.js';
import { field, functionAround, isAsync, nameOf, parametersOf, partsOf } from './nodes.js';
import { isScript } from './scripts.js';

/** Not `existsSync`, `statSync` and their like, which return at once. */
const BLOCKS =
  /(?:^|\.)(?:(?:read|write|append|copy|output)(?:File|Json|JSON)|readdir|cp|copy|exec|execFile|spawn|pbkdf2|scrypt|generateKeyPair|hash|compare|g(?:un)?zip|(?:de|in)flate|brotli\w+|glob)Sync$|^Atomics\.wait$/;
const RUNS_ONCE = /^(?:main|init\w*|setup\w*|bootstrap|start\w*)$/;

function spins(loop: Node): boolean {
  const body = field(loop, 'body');
  const watchesClock = /(?:Date|performance)\.now\(|new Date\b/.test(fieldText(loop, 'condition'));
  return watchesClock && body?.type !== 'expression_statement' && partsOf(body).length === 0;
}

/** The function that runs the node, looking through the callbacks of `map` and its like. */
function callerOf(node: Node): Node | undefined {
  const caller = functionAround(node);
  return caller && !isAsync(caller) && callbackLoop(caller) ? callerOf(caller) : caller;
}

function handlesRequest(caller: Node | undefined): boolean {
  const names = parametersOf(caller).map(nameOf).join(' ');
  return /\b_?req(?:uest)? (?:res|response|reply)\b/.test(names);
}

function runsOnce(caller: Node | undefined): boolean {
  const isCalledAtOnce = caller?.parent?.type === 'parenthesized_expression';
  return RUNS_ONCE.test(fieldText(caller, 'name')) || (isCalledAtOnce && !functionAround(caller));
}

export const BLOCKING_CALL_RULES: readonly SyntaxRule[] = [
  {
    id: 'blocking-call',
    severity: 'medium',
    category: 'performance',
    title: 'The event loop is blocked',
    harm: 'Nothing else is served until this returns. Await the asynchronous form.',
    on: ['call_expression', 'while_statement'],
    when: (site) => {
      const { node } = site;
      if (node.type === 'while_statement' ? !spins(node) : !BLOCKS.test(apiOf(node))) return false;
      const caller = callerOf(node);
      if (handlesRequest(caller)) return true;
      return isAsync(caller) && !runsOnce(caller) && !isScript(site.file);
    },
    flags: [
      "async function load(path) { return fs.readFileSync(path, 'utf8'); }",
      "import { execSync as run } from 'child_process'; const build = async () => run('make')",
      "app.post('/login', (req, res) => res.json(bcrypt.compareSync(req.body.a, hash)))",
      'async function pause(end) { while (Date.now() < end) {} }',
    ],
    allows: [
      "const config = fs.readFileSync('config.json')",
      'function loadSync(path) { return fs.readFileSync(path); }',
      'async function load(path) { return fs.existsSync(path) && fs.promises.readFile(path); }',
      "async function main() { fs.writeFileSync('out', text); }",
      'async function pause(end) { while (Date.now() < end) await sleep(5); }',
    ],
  },
];
