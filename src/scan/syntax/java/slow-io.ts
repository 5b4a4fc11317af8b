import type { Node } from 'web-tree-sitter';
import { argumentsOf, calleeOf, closest, fieldText } from '../../../syntax/nodes.js';
import { MAJOR_SLOWDOWN } from '../../rule-description.js';
import * as common from '../common-rules.js';
import type { Loop } from '../dataflow/dialect.js';
import { isPerItem, itemLoopAround } from '../dataflow/loops.js';
import type { RuleContext, SyntaxRule } from '../rule.js';
import { methodOf, typeOf } from './declarations.js';
import { rootOf, streamLoopOf } from './dialect.js';

// These patterns are tested on the result of `describeCall`.
const DATABASE_READ =
  /\.(?:executeQuery|getResultList|getSingleResult|uniqueResult)$|(?:jdbc|mongoTemplate)\w*\.(?:query|find)\w*$|EntityManager \w+\.find$|(?:Repository|Repo|Dao|DAO)\b.*\.(?:find|get(?!Reference)|exists|count|load|fetch)\w*$|Mapper \w+\.select\w*$/i;
const DATABASE_WRITE =
  /\.executeUpdate$|jdbc\w*\.update$|(?:Repository|Repo|Dao)\b.*\.(?:save|saveAndFlush|insert|update|delete|deleteById)$/i;
const HTTP_REQUEST =
  /(?:Rest(?:Template|Operations)|HttpClient)\b.*\.(?:(?:get|post|patch)For\w+|exchange|send|execute|put|delete)$|OkHttpClient .*\.execute$|RestClient .*\.retrieve$|WebClient .*\.block$|\.openConnection$|^URL .*\.openStream$/i;
const BLOCKING_CALL =
  /\.(?:block|blockFirst|blockLast|blockOptional)$|\bThread\.sleep$|TimeUnit\.\w+\.sleep$|\bFiles\.(?:read|write)\w*$|Future \w+\.(?:get|join)$|jdbc\w*\.\w+$|\.executeQuery$/i;

/** Describes a call or method reference as `Type receiver.method`, by the start of its chain. */
function describeCall(call: Node): string {
  const isReference = call.type === 'method_reference';
  const root = isReference ? call.firstNamedChild : rootOf(call);
  if (!root || root.id === call.id) return '';
  const name = isReference ? call.lastNamedChild?.text : fieldText(call, 'name');
  // Later calls in a chain work on a repository's result, so they are not queries.
  const isChained = !isReference && call.childForFieldName('object')?.id !== root.id;
  const owner = `${typeOf(root)} ${root.text.replace('this.', '')}`;
  return isChained && !/client/i.test(owner) ? `.${name}` : `${owner}.${name}`;
}

function loopOf(call: Node): Loop | undefined {
  if (call.type !== 'method_reference') return itemLoopAround(call);
  const loop = streamLoopOf(call);
  return loop && isPerItem(loop) ? loop : undefined;
}

/** Whether the call matches the pattern, or calls a lookup method of this file that does. */
function performsIo(call: Node, pattern: RegExp): boolean {
  if (pattern.test(describeCall(call))) return true;
  if (!/^(?:get|find|load|fetch|lookup|count|query)/.test(fieldText(call, 'name'))) return false;
  const method = methodOf(call);
  if (!method || /cache/i.test(method.text)) return false;
  return method
    .descendantsOfType('method_invocation')
    .some((inner) => pattern.test(describeCall(inner)));
}

function gradeQuery(node: Node) {
  const loop = loopOf(node);
  if (!loop) return false;
  // A plain getter runs no query, even on an object that is named like a repository.
  const isGetter =
    /^get(?!ResultList|SingleResult|All)/.test(fieldText(node, 'name')) &&
    argumentsOf(node).length === 0;
  if (!isGetter && performsIo(node, DATABASE_READ)) return true;
  if (!DATABASE_WRITE.test(describeCall(node))) return false;
  // Different SQL statements cannot be merged into one, so running a list of them is allowed.
  return (
    !/^\w*(?:sql|statement|ddl)$/i.test(argumentsOf(node)[0]?.text ?? '') ||
    argumentsOf(node).length > 1
  );
}

function requestsEachItem(node: Node): boolean {
  const loop = loopOf(node);
  // A loop that sleeps or is rate-limited is slow on purpose.
  return !!loop && performsIo(node, HTTP_REQUEST) && !/\.sleep\(|[lL]imiter\./.test(loop.node.text);
}

function blocksReactiveCode(node: Node, { file }: RuleContext): boolean {
  if (!/\b(?:Mono|Flux|Uni|Multi)</.test(file.text)) return false;
  const method = closest(node, 'method_declaration');
  if (!method || !/^(?:Mono|Flux|Uni|Multi)</.test(fieldText(method, 'type'))) return false;
  const isOffloaded = /\.(?:subscribeOn|publishOn|runSubscriptionOn)\(|Async\(/.test(method.text);
  if (isOffloaded && closest(node, 'lambda_expression')) return false;
  const call = describeCall(node);
  if (BLOCKING_CALL.test(call)) return true;
  if (DATABASE_READ.test(call)) return returnsPlainValue(node);
  // Reactor's non-blocking client also has a `send`, which takes no body handler.
  const waits = call.endsWith('.send')
    ? argumentsOf(node).length === 2
    : /Rest(?:Template|Client)/i.test(call);
  return waits && HTTP_REQUEST.test(call);
}

/** A reactive repository has the same methods, so only the result's use shows that one blocks. */
function returnsPlainValue({ parent }: Node): boolean {
  if (/^(?:orElse\w*|isPresent|stream)$/.test(fieldText(parent, 'name'))) return true;
  const wrapper = parent?.type === 'argument_list' ? parent.parent : undefined;
  return !!wrapper && /^(?:Mono|Flux)\.(?:just|justOrEmpty|fromIterable)$/.test(calleeOf(wrapper));
}

export const IO_RULES: readonly SyntaxRule[] = [
  {
    ...common.QUERY_IN_LOOP,
    nodeTypes: ['method_invocation', 'method_reference'],
    check: gradeQuery,
    flags: [
      'for (Order order : orders) { names.add(userRepository.findById(order.owner()).get().getName()); }',
      'UserRepository users; Object load(List<Long> ids) { return ids.stream().map(users::findById).toList(); }',
      'ids.forEach(id -> jdbcTemplate.update("DELETE FROM t WHERE id = ?", id));',
      'while (rows.next()) { find.setLong(1, rows.getLong(1)); find.executeQuery(); }',
    ],
    allows: [
      'for (User user : userRepository.findAllById(ids)) { names.add(user.getName()); }',
      'for (long id : ids) { insert.setLong(1, id); insert.addBatch(); }',
      'for (List<Long> batch : batches) { userRepository.findAllById(batch); }',
      'return owner.map(id -> userRepository.findById(id));',
    ],
  },
  {
    ...common.REQUEST_IN_LOOP,
    check: requestsEachItem,
    flags: [
      'for (String id : ids) { restTemplate.getForObject(base + id, User.class); }',
      'HttpClient http; void load(List<URI> all) { for (URI uri : all) http.send(get(uri), text()); }',
    ],
    allows: [
      'for (int tries = 0; tries < 3; tries++) { restTemplate.getForObject(url, User.class); }',
      'for (URI uri : all) { pending.add(httpClient.sendAsync(get(uri), text())); }',
    ],
  },
  {
    ...MAJOR_SLOWDOWN,
    id: 'blocking-call',
    title: 'Blocking call in reactive code',
    harm: 'It blocks an event loop that many requests share. Compose it with `flatMap`, or move it to a scheduler for blocking work.',
    check: blocksReactiveCode,
    flags: [
      'Mono<User> find() { return Mono.just(load().block()); }',
      'Flux<User> all() { return Flux.fromIterable(userRepository.findAll()); }',
      'Flux<Long> slow() { return all.map(n -> { Thread.sleep(9); return n; }); }',
    ],
    allows: [
      'Flux<User> all() { return userRepository.findAll(); }',
      'User find() { Mono<User> user = load(); return user.block(); }',
      'Mono<String> read() { return Mono.fromCallable(() -> Files.readString(path)).subscribeOn(Schedulers.boundedElastic()); }',
    ],
  },
];
