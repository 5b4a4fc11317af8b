import type { ClientRequest, Json } from '../../../core/records/observations.js';
import {
  codeIn,
  editJsonText,
  isJsonObject,
  type JsonObject,
  markCode,
} from '../../../core/records/request-values.js';
import { wordsIn } from '../../reach/changed-code.js';
import type { TestedRequest } from '../recording.js';
import type { RequestSeed } from '../request-seed.js';
import { asSecondAccount } from './second-account.js';
import type { PlannedVariant, VariantEdit } from './variant.js';

export const CREDENTIAL =
  /authorization|cookie|token|api.?key|^auth$|session|\.\.\..*(auth|bearer)/i;
/** As `codecraft_callers.py` names one too. */
export const ANONYMOUS = 'an anonymous caller';
const MAX_OTHERS = 3;

/** The same request from other callers, and for other users' things. */
export function editCaller(
  parent: PlannedVariant,
  request: ClientRequest,
  seed: RequestSeed,
  recorded: readonly TestedRequest[],
): VariantEdit[] {
  const bare = withoutCredentials(request);
  const callers = seed.callers.map(
    ({ name, statements, modelOrField, client: code, isUnrealistic }) => ({
      isUnrealistic,
      name: `${code ? 'as' : 'with'} ${name}`,
      rank: modelOrField || !code ? 1 : 0.5,
      steps: [...parent.steps, ...statements.map((text) => ({ text }))],
      request: code ? { ...bare, client: { ...bare.client, code } } : request,
    }),
  );
  const edits = [
    ...callers,
    ...asSecondAccount(parent, request),
    ...borrowCredentials(request, seed, recorded),
    ...swapIds(request, seed),
    ...spoilCredentials(request),
  ];
  return edits.map((edit) => ({ ...edit, changesCaller: true }));
}

/** Whether the request is its seed's, from a caller who has no credentials. */
export function isAnonymous({ edits, request, seed }: PlannedVariant): boolean {
  if (edits.includes(`as ${ANONYMOUS}`)) return true;
  const hasCredentials = (it?: ClientRequest) =>
    it && Object.keys({ ...it.headers, ...it.options }).some((name) => CREDENTIAL.test(name));
  return Boolean(hasCredentials(seed?.request) && !hasCredentials(request));
}

function splitFields(fields: JsonObject): [credentials: JsonObject, others: JsonObject] {
  const pick = (wanted: boolean) =>
    Object.fromEntries(Object.entries(fields).filter(([name]) => CREDENTIAL.test(name) === wanted));
  return [pick(true), pick(false)];
}

/** It follows no redirect either, since one to the login page is a refusal. */
function withoutCredentials(request: ClientRequest): ClientRequest {
  const {
    follow: _follow,
    follow_redirects: _redirects,
    ...options
  } = splitFields(request.options)[1];
  const { body } = request;
  return {
    ...request,
    headers: splitFields(request.headers)[1],
    query: splitFields(request.query)[1],
    options,
    body: body && isJsonObject(body.value) ? { ...body, value: splitFields(body.value)[1] } : body,
  };
}

/** A token that is nearly right gets as far as the check of its signature. */
function spoilCredentials(request: ClientRequest): VariantEdit[] {
  return Object.entries(splitFields(request.headers)[0]).map(([name, value]) => ({
    name: `with a wrong ${name} header`,
    rank: 1.5,
    request: { ...request, headers: { ...request.headers, [name]: `${value}x` } },
  }));
}

/** Other tests' credentials, if they are literals or come from fixtures or from the same class or group. */
function borrowCredentials(
  request: ClientRequest,
  seed: RequestSeed,
  recorded: readonly TestedRequest[],
) {
  const credentialsOf = ({ headers, options }: ClientRequest) => ({
    headers: splitFields(headers)[0],
    options: splitFields(options)[0],
  });
  const seen = new Set(
    [credentialsOf(request), { headers: {}, options: {} }].map((it) => JSON.stringify(it)),
  );
  const around = seed.seedTest.surroundings?.levels.flatMap(({ statements }) => statements) ?? [];
  const inScope = new Set(around.flatMap(({ text }) => wordsIn(text)));
  const edits: VariantEdit[] = [];
  for (const { request: other, seedTest } of recorded) {
    const credentials = credentialsOf(other);
    const roots = codeIn(credentials).flatMap(
      (code) => wordsIn(code.replace(/^str\(/, ''))[0] ?? [],
    );
    const fixtures = roots.filter((root) => seedTest.recorded.fixtures.includes(root));
    const isUsable = roots.every(
      (root) => root === 'self' || fixtures.includes(root) || inScope.has(root),
    );
    if (!isUsable || seen.has(JSON.stringify(credentials))) continue;
    seen.add(JSON.stringify(credentials));
    const bare = withoutCredentials(request);
    edits.push({
      name: `with the credentials of ${fixtures[0] ?? (seedTest.surroundings ? 'another test' : seedTest.name)}`,
      rank: seedTest.file === seed.seedTest.file ? 0.5 : 1,
      fixtures,
      request: {
        ...bare,
        headers: { ...bare.headers, ...credentials.headers },
        options: { ...bare.options, ...credentials.options },
      },
    });
  }
  return edits.sort((a, b) => a.rank - b.rank).slice(0, MAX_OTHERS);
}

/** Replaces an id or a key, such as `order.id`, with that of another object of its class. */
function swapIds(request: ClientRequest, { ids }: RequestSeed): VariantEdit[] {
  const { path, query, headers, body } = request;
  const used = codeIn([path, query, headers, body?.value ?? null]);
  return ids.flatMap((id) => {
    const forms = [id.code, `str(${id.code})`].filter((code) => used.includes(code));
    const others = ids.filter((it) => it !== id && it.owner === id.owner && it.name === id.name);
    return (forms.length > 0 ? others.slice(0, MAX_OTHERS) : []).map((other) => {
      const swap = <Value extends Json>(value: Value) =>
        editJsonText(value, (whole) =>
          forms.reduce(
            (text, form) =>
              text.replaceAll(quoted(form), () => quoted(form.replace(id.code, () => other.code))),
            whole,
          ),
        );
      return {
        name: `with ${other.code} for ${id.code}`,
        rank: 1,
        request: {
          ...request,
          ...swap({ path, query, headers }),
          body: body && { ...body, value: swap(body.value) },
        },
      };
    });
  });
}

function quoted(code: string): string {
  return JSON.stringify(markCode(code)).slice(1, -1);
}
