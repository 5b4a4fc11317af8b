// Reads an application's routes from its source, as Express, Hono and Fastify write them.
import { posix } from 'node:path';
import type { Node } from 'web-tree-sitter';
import { folderOf, resolveIn } from '../../../core/paths/relative-paths.js';
import type { Json, RecordedRoute } from '../../../core/records/observations.js';
import { isJsonObject } from '../../../core/records/request-values.js';
import type { SourceFile } from '../../../core/text/source.js';
import { argumentsOf, closest, fieldText, linesOfNode } from '../../../syntax/nodes.js';
import { moduleOf } from '../../imports/import-rules.js';
import { codeOf, readData } from './literals.js';
import { callsIn, methodOf, readScript, rootOf } from './script-tree.js';

const MAY_ROUTE = /\.(get|post|put|patch|delete|use|route|register)\s*[(<]/;
const VERB = /^(get|post|put|patch|delete)$/;
const MAX_MOUNTS = 4;
const BODY_FIELD = /\bbody\??\.(\w+)\b(?!\()/g;
const DESTRUCTURED_BODY = /\{([^{}]*)\}\s*=\s*(?:await )?[\w.]*\b(?:body|json|parseBody|valid)\b/g;

/** A route, or a router that is put under a path. `owner` is the variable that it is added to. */
type Entry = { readonly file: string; readonly owner: string; readonly path: string } & (
  | { readonly method: string; readonly call: Pick<RecordedRoute, 'handler' | 'body'> }
  | { readonly mounts: { readonly module: string; readonly name?: string } }
);

export async function readRoutes(files: readonly SourceFile[]): Promise<RecordedRoute[]> {
  const entries: Entry[] = [];
  for (const file of files.filter(({ text }) => MAY_ROUTE.test(text))) {
    const read = (root: Node) =>
      root.descendantsOfType('call_expression').flatMap((it) => toEntry(it, file));
    entries.push(...(await readScript(file, read)));
  }
  function prefixOf(entry: Entry, depth: number): string {
    const isAbove = (it: Entry) =>
      'mounts' in it &&
      it !== entry &&
      it.mounts.module === moduleOf(entry.file) &&
      (it.mounts.name ?? entry.owner) === entry.owner;
    const mount = depth < MAX_MOUNTS && entries.find(isAbove);
    return mount ? prefixOf(mount, depth + 1) + mount.path : '';
  }
  return entries.flatMap((entry) => {
    if (!('method' in entry)) return [];
    const joined = posix.join('/', prefixOf(entry, 0), entry.path).replace(/(?<=.)\/$/, '');
    const path = joined.replaceAll(/:(\w+)(\{[^}]*\}|\([^)]*\))?\??/g, '{$1}');
    const names = [...path.matchAll(/\{(\w+)\}/g)].map(([, name = '']) => [name, 'text'] as const);
    const fields = { parameters: Object.fromEntries(names), query: {}, requiredQuery: [] };
    return path.includes('*')
      ? []
      : { kind: 'route', method: entry.method, path, ...fields, ...entry.call };
  });
}

function toEntry(call: Node, file: SourceFile): Entry[] {
  const name = methodOf(call);
  if (!MAY_ROUTE.test(`.${name}(`)) return [];
  const given = argumentsOf(call);
  const [first] = given.map(readData);
  const last = given.at(-1);
  const root = rootOf(call);
  const declared = fieldText(closest(call, 'variable_declarator'), 'name');
  const place = {
    file: file.path,
    owner: root.type === 'identifier' && callsOn(root) ? root.text : declared,
  };
  if (!last) return [];

  const chained = callsIn(call).find(
    (it) => methodOf(it) === 'route' && argumentsOf(it).length === 1,
  );
  const path = asPath(first) ?? (chained && asPath(argumentsOf(chained).map(readData)[0]));
  const isHandler = /function|identifier|member_expression|call_expression/.test(last.type);
  if (
    VERB.test(name) &&
    path !== undefined &&
    isHandler &&
    !/await|return/.test(call.parent?.type ?? '')
  ) {
    return [{ ...place, path, method: name.toUpperCase(), call: describeHandler(call, file) }];
  }
  if (name === 'route' && isJsonObject(first) && VERB.test(String(first.method).toLowerCase())) {
    const route = { path: String(first.url), method: String(first.method).toUpperCase() };
    return [{ ...place, ...route, call: describeHandler(call, file) }];
  }
  return toMount(call, file).map((mount) => ({ ...place, ...mount }));
}

function toMount(call: Node, file: SourceFile) {
  const given = argumentsOf(call);
  const [first, second] = given.map(readData);
  const isPlugin = methodOf(call) === 'register';
  const router = given.at(isPlugin ? 0 : -1);
  const path = asPath(isPlugin && isJsonObject(second) ? second.prefix : first) ?? '';
  const isMount =
    /^(use|route|register)$/.test(methodOf(call)) && router && router.type !== 'string';
  return isMount ? [{ path, mounts: originOf(router, file) }] : [];
}

/** False for the `Router` of `Router().get()`. */
function callsOn({ parent }: Node): boolean {
  return parent?.type === 'member_expression';
}

function asPath(value: Json | undefined): string | undefined {
  return typeof value === 'string' && value.startsWith('/') && !codeOf(value) ? value : undefined;
}

/** The module that a router comes from, with the router's variable if it is this one. */
function originOf(router: Node, { path, text }: SourceFile) {
  const name = rootOf(router).text.replaceAll(/\W/g, '');
  const from = String.raw`(?:from|require\(|import\()\s*['"](\.[^'"]*)`;
  const imported = new RegExp(
    String.raw`(?:import|const|let|var)\s[^;'"]*?\b${name}\b[^;'"]*?${from}`,
  );
  const specifier = (new RegExp(from).exec(router.text) ?? imported.exec(text))?.[1];
  const target = specifier && resolveIn(folderOf(path), specifier);
  return target
    ? { module: moduleOf(target.replace(/(\.[cm]?[jt]sx?)?$/, '.js')) }
    : { module: moduleOf(path), name };
}

function describeHandler(
  call: Node,
  { path }: SourceFile,
): Pick<RecordedRoute, 'handler' | 'body'> {
  const list = call.childForFieldName('arguments') ?? call;
  const last = argumentsOf(call).at(-1);
  const name = /^[\w$.]+$/.test(last?.text ?? '') ? (last?.text.replace(/.*\./, '') ?? '') : '';
  const destructured = [...list.text.matchAll(DESTRUCTURED_BODY)].flatMap(([, names = '']) =>
    names.split(',').flatMap((it) => /^\s*(\w+)/.exec(it)?.[1] ?? []),
  );
  const fields = [...destructured, ...[...list.text.matchAll(BODY_FIELD)].map(([, it = '']) => it)];
  const value = Object.fromEntries(fields.map((field) => [field, exampleFor(field)]));
  return {
    handler: { path, name, lines: linesOfNode(list) },
    ...(fields.length > 0 && { body: { format: 'json', value } }),
  };
}

function exampleFor(field: string): Json {
  if (/price|amount|count|quantity|qty|total|age$|size|limit|rating|(^i|I)d$/i.test(field))
    return 1;
  if (/^(is|has)[A-Z]|done|completed|active|enabled/.test(field)) return true;
  if (/mail/i.test(field)) return 'ann@example.com';
  return /[^su]s$/.test(field) ? [] : 'example';
}
