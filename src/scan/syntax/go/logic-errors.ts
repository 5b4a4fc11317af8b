import type { Node } from 'web-tree-sitter';
import {
  argumentsOf,
  calleeOf,
  closest,
  contains,
  fieldText,
  textAfter,
  textBefore,
} from '../../../syntax/nodes.js';
import { CERTAIN_BUG, LIKELY_BUG } from '../../rule-description.js';
import type { SyntaxRule } from '../rule.js';
import { declarationOf, typeOf, underlyingTypeOf } from './declarations.js';
import { FUNCTIONS, receiverOf, valuesIn } from './dialect.js';

const PURE_FUNCTION =
  /^(?:append|strings\.(?:To\w+|Trim\w*|Replace\w*|Title)|fmt\.(?:Sprint\w*|Errorf)|errors\.New|slices\.(?:Delete\w*|Insert|Compact\w*))$/;
const LOCK = /^sync\.(?:WaitGroup|Mutex|RWMutex)$/;

function isDiscarded(call: Node): boolean {
  const { parent } = call;
  if (parent?.type === 'expression_statement') return true;
  // Appending to a reslice is a deliberate way to overwrite its array.
  const isAppend = calleeOf(call) === 'append' && argumentsOf(call)[0]?.type !== 'slice_expression';
  return isAppend && fieldText(parent?.parent, 'left') === '_';
}

function discardsResult(node: Node): boolean {
  if (!isDiscarded(node)) return false;
  if (PURE_FUNCTION.test(calleeOf(node))) return true;
  return (
    /\.(?:Add|AddDate|UTC|In|Truncate|Round)$/.test(calleeOf(node)) &&
    typeOf(receiverOf(node)) === 'time.Time'
  );
}

/** A goroutine that was itself added to the group may safely add the goroutines that it starts. */
function addsInsideGoroutine(node: Node): boolean {
  const group = receiverOf(node);
  const closure = closest(node, ...FUNCTIONS);
  const start = closure?.parent?.parent;
  if (!group || !closure || start?.type !== 'go_statement') return false;
  if (contains(closure.childForFieldName('body'), declarationOf(group)?.node ?? start))
    return false;
  const outer = closest(start, ...FUNCTIONS);
  if (outer && textBefore(start, outer).includes(`${group.text}.Add(`)) return false;
  return closure
    .descendantsOfType('call_expression')
    .filter((call) => calleeOf(call) === `${group.text}.Done`)
    .some((done) => closest(done, 'go_statement')?.id === start.id);
}

function defersInLoop(node: Node) {
  const loop = closest(node, 'for_statement', ...FUNCTIONS);
  if (loop?.type !== 'for_statement') return false;
  const rest = node.parent?.lastNamedChild?.type;
  if (rest === 'return_statement' || rest === 'break_statement') return false;
  if (!/\.(?:Close|R?Unlock|Rollback|Release|Stop|Done)\(|cancel\(/.test(node.text)) return false;
  // A resource that is collected for use after the loop must stay open or locked until then.
  const resource = /(\w+)[\w.]*\.(?:Close|R?Unlock)\(/.exec(node.text)?.[1];
  const isCollected = new RegExp(`append\\(.*[ &]${resource}\\)|\\] = ${resource}\\s`);
  const isCheap = /\.Stop\(|cancel\(/.test(node.text);
  return isCheap || isCollected.test(loop.text) ? 'low' : true;
}

function writesToNilMap(node: Node): boolean {
  const target = valuesIn(node, 'left')[0] ?? node.firstNamedChild;
  const map = target?.type === 'index_expression' ? target.childForFieldName('operand') : undefined;
  const variable = map?.type === 'selector_expression' ? map.childForFieldName('operand') : map;
  const declaration = declarationOf(variable);
  if (!map || !variable || !declaration) return false;
  const scope = closest(declaration.node, ...FUNCTIONS);
  const type = typeOf(map);
  if (!scope || !(underlyingTypeOf(type, map) ?? type).startsWith('map[')) return false;
  if (!startsEmpty(declaration.node, declaration.value, fieldText(map, 'field'))) return false;
  const name = variable.text;
  const initialises =
    map === variable ? `(?:, \\w+)* :?=` : `(?:\\.${fieldText(map, 'field')} =|[,)]| =|\\.\\w+\\()`;
  return !new RegExp(`&${name}\\b|\\b${name}${initialises}`).test(
    textAfter(declaration.node, scope),
  );
}

function startsEmpty(declaration: Node, value: Node | null | undefined, field: string): boolean {
  if (value)
    return (
      field !== '' && /^&?\w+\{(?:\}|\s*\w+:)/.test(value.text) && !value.text.includes(`${field}:`)
    );
  if (declaration.type === 'var_spec') return !declaration.childForFieldName('value');
  const list = declaration.parent;
  return !!list && list.parent?.childForFieldName('result')?.id === list.id;
}

function copiesLock(node: Node): boolean {
  const type = fieldText(node, 'type');
  if (LOCK.test(type)) return true;
  const method = node.parent?.parent;
  if (!contains(method?.childForFieldName('receiver'), node)) return false;
  const locks = method?.text.includes('Lock()') ?? false;
  return locks && /\ssync\.(?:RW)?Mutex\b/.test(underlyingTypeOf(type, node) ?? '');
}

/** `make([]T, n)` already holds n zero values, so `append` adds its items after them. */
function appendsAfterZeros(node: Node): boolean {
  const [slice] = argumentsOf(node);
  const { value, node: declaration } = declarationOf(slice) ?? {};
  const scope = closest(node, ...FUNCTIONS);
  if (!slice || !value || !declaration || !scope || !contains(scope, declaration)) return false;
  if (!/^make\(\[\][^,]+, len\([\w.]+\)\)$/.test(value.text)) return false;
  const next = new RegExp(`\\b${slice.text}\\b.*`).exec(textAfter(declaration, scope))?.[0];
  return next?.startsWith(`${slice.text} = ${node.text.split('\n')[0]}`) ?? false;
}

export const LOGIC_RULES: readonly SyntaxRule[] = [
  {
    ...LIKELY_BUG,
    id: 'discarded-result',
    title: 'Result of a call is discarded',
    harm: 'The call returns a new value and does nothing else. Assign or return it.',
    check: discardsResult,
    skipInTests: true,
    flags: [
      '_ = append(all, one)',
      'strings.TrimSpace(name)',
      'due := time.Now()\ndue.Add(time.Hour)',
    ],
    allows: ['all = append(all, one)', 'name = strings.TrimSpace(name)', 'wg.Add(1)'],
  },
  {
    ...LIKELY_BUG,
    id: 'waitgroup-add-in-goroutine',
    title: 'A goroutine adds itself to its WaitGroup',
    harm: '`Wait` can return before the goroutine has started. Call `Add` before the `go` statement.',
    callee: /\.Add$/,
    check: addsInsideGoroutine,
    flags: ['go func() { wg.Add(1); defer wg.Done(); work() }()'],
    allows: [
      'wg.Add(1)\ngo func() { defer wg.Done(); count.Add(1) }()',
      'go func() { wg.Add(1); go func() { defer wg.Done() }(); wg.Wait() }()',
    ],
  },
  {
    ...LIKELY_BUG,
    id: 'defer-in-loop',
    title: '`defer` in a loop',
    harm: 'It runs when the function returns, so every iteration holds its file, lock or connection until then. Move the body into a function.',
    nodeTypes: ['defer_statement'],
    check: defersInLoop,
    skipInTests: true,
    flags: ['for _, p := range paths { f, _ := os.Open(p); defer f.Close(); read(f) }'],
    downgrades: [
      'for _, p := range paths { f, _ := os.Open(p); defer f.Close(); all = append(all, f) }',
    ],
    allows: [
      'for _, p := range paths { func() { f, _ := os.Open(p); defer f.Close() }() }',
      'for _, p := range paths { if f := open(p); f != nil { defer f.Close(); return } }',
    ],
  },
  {
    ...CERTAIN_BUG,
    id: 'nil-map-write',
    title: 'Write to a nil map',
    harm: 'Writing to a nil map panics. Create it with `make` first.',
    nodeTypes: ['assignment_statement', 'inc_statement'],
    check: writesToNilMap,
    skipInTests: true,
    flags: [
      'var counts map[string]int\ncounts[word]++',
      'func index() (ids map[string]int) { ids["a"] = 1; return }',
      'type Cart struct { items map[string]int }\nfunc fill() { c := &Cart{}; c.items["a"] = 1 }',
    ],
    allows: [
      'var counts map[string]int\nif counts == nil { counts = map[string]int{} }\ncounts[word]++',
      'var counts map[string]int\njson.Unmarshal(data, &counts)\ncounts[word]++',
      'func add(ids map[string]int) { ids["a"] = 1 }',
      'type Cart struct { items map[string]int }\nfunc fill() { c := &Cart{}; c.init(); c.items["a"] = 1 }',
    ],
  },
  {
    ...LIKELY_BUG,
    id: 'copied-lock',
    title: 'A lock or WaitGroup is passed by value',
    harm: 'The function works on a copy, which synchronises nothing. Use a pointer.',
    nodeTypes: ['parameter_declaration'],
    check: copiesLock,
    flags: [
      'func work(wg sync.WaitGroup) { wg.Done() }',
      'type Sum struct { mu sync.Mutex }\nfunc (s Sum) Add() { s.mu.Lock() }',
    ],
    allows: [
      'func work(wg *sync.WaitGroup) { wg.Done() }',
      'type Sum struct { mu *sync.Mutex }\nfunc (s Sum) Add() { s.mu.Lock() }',
    ],
  },
  {
    ...LIKELY_BUG,
    id: 'append-after-length',
    title: 'Appending to a slice that was made at full length',
    harm: 'The items are added after its initial zero values. Create it with length 0 and that capacity.',
    callee: /^append$/,
    check: appendsAfterZeros,
    flags: ['ids := make([]int, len(all))\nfor _, a := range all { ids = append(ids, a.ID) }'],
    allows: [
      'ids := make([]int, 0, len(all))\nids = append(ids, 1)',
      'ids := make([]int, len(all))\ncopy(ids, all)\nids = append(ids, 1)',
    ],
  },
];
