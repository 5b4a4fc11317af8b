import type { Dialect } from '../../dataflow/dialect.js';
import { BINDINGS } from './bindings.js';
import { EXPRESSIONS } from './expressions.js';
import { LOOPS } from './loops.js';
import { FUNCTIONS } from './nodes.js';

const USER_INPUT = [
  /(?:req|request|ctx|ctx\.request)\??\.(?:query|body|params|headers|cookies|payload|files?)/,
  /req\.(?:url|originalUrl|path|get|header|param)|(?:req|request)\.(?:json|formData)/,
  /c\.req\.(?:query|param|json|header)|router\.query|useSearchParams|useParams/,
  /event\.(?:queryStringParameters|pathParameters|body)/,
  /(?:window\.|document\.)?location\.(?:hash|search|href)|document\.(?:URL|referrer)/,
  /(?:[\w$.]+\.)?searchParams\.get(?:All)?/,
  /(?:(?:this\.)?\$?route|useRoute\(\)|[\w$.()]*currentRoute(?:\.value)?)\??\.(?:query|params|hash|fullPath)/,
  /useRoute(?:Query|Params|Hash)|useUrlSearchParams|useRequestURL|(?:\$page|Astro)\.(?:params|url)/,
  /page\.url\.(?:searchParams|search|hash)|Astro\.request\.(?:url|json|text|formData)/,
];

export const JS_DIALECT: Dialect = {
  scopes: [
    ...FUNCTIONS,
    'program',
    'statement_block',
    'for_statement',
    'for_in_statement',
    'catch_clause',
    'switch_body',
  ],
  functions: FUNCTIONS,
  expressions: EXPRESSIONS,
  bindings: BINDINGS,
  loops: LOOPS,
  userInput: new RegExp(`^(?:${USER_INPUT.map(({ source }) => source).join('|')})$`),
  callerInput:
    /^(?:process\.argv|this\.props|\w+\.(?:json|text)|(?:local|session)Storage\.getItem|prompt)$|(?:\)|[iI]nput|target)\.value$/,
  userTypes: /^@(?:Query|Param|Body|Headers)$/,
  safeTypes: /^number$/,
  sanitisers:
    /^(?:Number|BigInt|Boolean|(?:Number\.)?parse(?:Int|Float)|Math\.\w+|(?:new )?Date(?:\.now)?|encodeURI(?:Component)?|xss|filterXSS|(?:pg|mysql2?|SqlString)\.?[fF]ormat|(?:he|entities)\.encode|(?:html|shell)(?:Encode|Entities)|encodeHTML|uuid\w*|nanoid|t|\$t|i18n\w*\.t)$|(?:^|\.)(?:toFixed|toISOString|toLocale\w*String|getTime|getFullYear|push|indexOf|randomUUID|randomBytes|digest|tmpdir|renderToStat\w+|renderToString)$/,
  formatters: /^(?:(?:util\.)?format|v?sprintf|path\.(?:join|resolve))$|\.concat$/,
  passThroughs:
    /^(?:String|Object\.(?:freeze|keys|values|entries)|decodeURI(?:Component)?|new (?:Set|Map))$|\.(?:join|trim\w*|toString|to(?:Lower|Upper)Case|slice|substring|filter)$/,
};
