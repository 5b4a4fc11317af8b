/**
 * Other tools' names for our rules, separated by spaces. A key is a rule id without its prefix,
 * such as `sql-injection`, a Ruff code, or `secret` for all the rules about secrets.
 */
export type RuleAliases = Readonly<Record<string, string>>;

/** The Ruff codes that report the same problem as each of our rules. */
export const RUFF_CODES: RuleAliases = {
  'blocking-call': 'ASYNC210 ASYNC212 ASYNC221 ASYNC222 ASYNC230 ASYNC240 ASYNC250 ASYNC251',
  'code-injection': 'S102 S307',
  'command-injection': 'S602 S605',
  'html-injection': 'S308 S701 S704',
  'old-tls-version': 'S502',
  'self-comparison': 'PLR0124',
  'sql-injection': 'S608 S611',
  'tls-check-disabled': 'S323 S501 S507',
  'undocumented-function': 'D102 D103',
  'unsafe-deserialization': 'S301 S302 S506',
  'weak-cipher': 'S304 S305 S505',
  'weak-hash': 'S303 S324',
  'weak-random': 'S311',
};

/** ESLint's names, without the plugin's prefix. Oxlint and Deno use the same names. */
export const ESLINT: RuleAliases = {
  'assignment-in-condition': 'no-cond-assign',
  'async-callback': 'no-misused-promises',
  'blocking-call': 'no-sync',
  'chained-comparison': 'bad-comparison-sequence',
  'code-injection': 'no-eval no-implied-eval no-new-func detect-eval-with-expression code-eval',
  'command-injection': 'detect-child-process os-command',
  'complex-function': 'complexity cognitive-complexity cyclomatic-complexity',
  'constant-alternative': 'no-constant-condition no-constant-binary-expression',
  'deep-nesting': 'max-depth nested-control-flow',
  'floating-promise': 'no-floating-promises catch-or-return',
  'html-injection':
    'no-danger react-no-danger no-inner-html no-document-write no-unsanitized/property no-unsanitized/method no-innerhtml',
  'index-as-condition': 'strict-boolean-expressions',
  'list-as-condition': 'no-unnecessary-condition strict-boolean-expressions',
  'literal-comparison': 'no-constant-binary-expression bad-object-literal-comparison',
  'long-class': 'max-lines',
  'long-function': 'max-lines-per-function max-statements',
  'loop-closure': 'no-loop-func',
  'misnamed-parameter': 'check-param-names valid-jsdoc',
  'misplaced-negation': 'no-unsafe-negation no-negation-in-equality-check',
  'missing-await': 'no-misused-promises no-floating-promises',
  'nan-comparison': 'use-isnan',
  'numbers-sorted-as-text': 'require-array-sort-compare no-alphabetical-sort',
  'quadratic-copy': 'no-accumulating-spread',
  'quadratic-scan': 'prefer-set-has',
  'query-in-loop': 'no-await-in-loop',
  'request-in-loop': 'no-await-in-loop',
  secret: 'no-secrets no-hardcoded-passwords no-hardcoded-secrets no-hardcoded-credentials',
  'self-comparison': 'no-self-compare no-identical-expressions',
  'settled-condition':
    'no-constant-condition no-constant-binary-expression no-unnecessary-condition',
  'sql-injection': 'sql-queries no-unsafe-query',
  'tls-check-disabled': 'unverified-certificate unverified-hostname',
  'typeof-mistake': 'valid-typeof',
  'undocumented-function': 'require-jsdoc',
  'weak-cipher': 'no-weak-cipher encryption-secure-mode no-weak-keys',
  'weak-hash': 'hashing',
  'weak-random': 'pseudo-random no-insecure-random detect-pseudoRandomBytes',
};

export const BIOME: RuleAliases = {
  'assignment-in-condition': 'suspicious/noAssignInExpressions',
  'async-callback': 'nursery/noMisusedPromises',
  'code-injection': 'security/noGlobalEval nursery/noImpliedEval',
  'complex-function': 'complexity/noExcessiveCognitiveComplexity',
  'constant-alternative': 'correctness/noConstantCondition',
  'floating-promise': 'nursery/noFloatingPromises',
  'html-injection':
    'security/noDangerouslySetInnerHtml security/noDangerouslySetInnerHtmlWithChildren',
  'literal-comparison': 'suspicious/noConstantBinaryExpressions',
  'long-function': 'complexity/noExcessiveLinesPerFunction',
  'loop-closure': 'nursery/noLoopFunc',
  'misplaced-negation': 'suspicious/noUnsafeNegation',
  'missing-await': 'nursery/noMisusedPromises nursery/noFloatingPromises',
  'nan-comparison': 'correctness/useIsNan',
  'numbers-sorted-as-text': 'suspicious/useArraySortCompare',
  'quadratic-copy': 'performance/noAccumulatingSpread',
  'query-in-loop': 'performance/noAwaitInLoops',
  'request-in-loop': 'performance/noAwaitInLoops',
  secret: 'security/noSecrets',
  'self-comparison': 'suspicious/noSelfCompare',
  'settled-condition': 'correctness/noConstantCondition suspicious/noConstantBinaryExpressions',
  'typeof-mistake': 'correctness/useValidTypeof suspicious/useValidTypeof',
};

export const GOSEC: RuleAliases = {
  'command-injection': 'G204 G702',
  'html-injection': 'G203 G705',
  'loop-closure': 'G601',
  'old-tls-version': 'G402',
  secret: 'G101',
  'sql-injection': 'G201 G202 G701',
  'tls-check-disabled': 'G402 G106',
  'unsafe-deserialization': 'G709',
  'weak-cipher': 'G401 G403 G405 G407 G502 G503',
  'weak-hash': 'G401 G406 G501 G505',
  'weak-random': 'G404',
};

/** golangci-lint's linters, Staticcheck's checks and Revive's rules. */
export const GO_LINTERS: RuleAliases = {
  'append-after-length': 'makezero',
  'complex-function': 'gocyclo cyclop gocognit maintidx cyclomatic cognitive-complexity',
  'constant-condition': 'staticcheck gocritic govet SA4003 SA4024 constant-logical-expr',
  'copied-lock': 'govet copylocks waitgroup-by-value',
  'deep-nesting': 'nestif gocognit max-control-nesting',
  'defer-in-loop': 'gocritic revive staticcheck SA5003 SA9001 defer',
  'discarded-result': 'staticcheck govet SA4017 SA4010',
  'inverted-null-check': 'govet staticcheck nilness SA5011',
  'long-function': 'funlen function-length',
  'loop-closure': 'govet scopelint exportloopref gosec range-val-in-closure range-val-address',
  'nan-comparison': 'staticcheck SA4012',
  'new-error-comparison': 'err113 goerr113 errorlint',
  'nil-map-write': 'staticcheck govet SA5000',
  'regexp-in-loop': 'staticcheck SA6000',
  'self-assignment': 'govet staticcheck SA4018',
  'self-comparison': 'staticcheck gocritic SA4000',
  'string-building': 'perfsprint modernize',
  'time-equality': 'revive staticcheck QF1009 time-equal',
  'undocumented-function': 'revive golint stylecheck godoclint ST1020 exported',
  'waitgroup-add-in-goroutine': 'staticcheck govet SA2000',
  'write-to-range-copy': 'govet staticcheck unusedwrite SA4005',
};

/** Bandit's test names and related numbers. Its own numbers are Ruff's, with B in place of S. */
export const BANDIT: RuleAliases = {
  'code-injection': 'eval exec_used',
  'command-injection':
    'subprocess_popen_with_shell_equals_true start_process_with_a_shell B604 any_other_function_with_shell_equals_true',
  'html-injection': 'mark_safe django_mark_safe B703 jinja2_autoescape_false markupsafe_markup_xss',
  'old-tls-version': 'ssl_with_bad_version B503',
  secret:
    'B105 B106 B107 hardcoded_password_string hardcoded_password_funcarg hardcoded_password_default',
  'sql-injection': 'hardcoded_sql_expressions django_rawsql_used B610 django_extra_used',
  'tls-check-disabled':
    'request_with_no_cert_validation unverified_context ssh_no_host_key_verification',
  'unsafe-deserialization': 'pickle marshal yaml_load B614 pytorch_load',
  'weak-cipher': 'ciphers cipher_modes weak_cryptographic_key',
  'weak-hash': 'md5 hashlib hashlib_insecure_functions B303 B324',
  'weak-random': 'random',
  S103: 'set_bad_file_permissions',
  S110: 'try_except_pass',
  S113: 'request_without_timeout',
  S201: 'flask_debug_true',
  S202: 'tarfile_unsafe_members',
  S306: 'mktemp_q',
};

/** SonarSource's keys, and the names of PMD, SpotBugs, Error Prone, Checkstyle and IntelliJ. */
export const SONAR_AND_JAVA: RuleAliases = {
  'array-equals': 'S2159 ArrayEquals EC_BAD_ARRAY_COMPARE',
  'blocking-call': 'BlockingMethodInNonBlockingContext',
  'changed-while-looping': 'S6417 ModifyCollectionInEnhancedForLoop',
  'code-injection': 'S1523 S5334 SCRIPT_ENGINE_INJECTION SPEL_INJECTION EL_INJECTION',
  'command-injection': 'S2076 S4721 COMMAND_INJECTION',
  'complex-function':
    'S3776 S1541 MethodCyclomaticComplexity CyclomaticComplexity CognitiveComplexity NPathComplexity OverlyComplexMethod',
  'constant-condition':
    'S2583 S2589 ConstantConditions ConstantValue UC_USELESS_CONDITION UnconditionalIfStatement',
  'deep-nesting': 'S134 AvoidDeeplyNestedIfStmts NestedIfDepth NestedForDepth',
  'discarded-result':
    'S2201 ResultOfMethodCallIgnored ReturnValueIgnored CheckReturnValue UselessOperationOnImmutable UselessPureMethodCall RV_RETURN_VALUE_IGNORED RV_RETURN_VALUE_IGNORED_NO_SIDE_EFFECT',
  'exception-not-thrown': 'S3984 DeadException ThrowableNotThrown RV_EXCEPTION_NOT_THROWN',
  'html-injection': 'S5131 S5247 XSS_SERVLET XSS_REQUEST_PARAMETER_TO_SERVLET_WRITER',
  'identity-comparison':
    'S4973 S1698 StringEquality NumberEquality ReferenceEquality BoxedPrimitiveEquality CompareObjectsWithEquals UseEqualsToCompareStrings StringLiteralEquality ES_COMPARING_STRINGS_WITH_EQ ES_COMPARING_PARAMETER_STRING_WITH_EQ RC_REF_COMPARISON',
  'inexact-decimal':
    'S2111 BigDecimalLiteralDouble AvoidDecimalLiteralsInBigDecimalConstructor UnpredictableBigDecimalConstructorCall DMI_BIGDECIMAL_CONSTRUCTED_FROM_DOUBLE',
  'inverted-null-check':
    'S2259 S1697 BrokenNullCheck DataFlowIssue ConstantConditions NP_ALWAYS_NULL NP_NULL_ON_SOME_PATH',
  'long-class': 'S104 ExcessiveClassLength NcssCount GodClass FileLength',
  'long-function': 'S138 ExcessiveMethodLength NcssCount MethodLength OverlyLongMethod',
  'misnamed-parameter': 'javadoc JavadocReference InvalidParam JavadocMethod',
  'nan-comparison':
    'S2688 EqualsNaN ComparisonWithNaN ComparisonToNaN FE_TEST_IF_EQUAL_TO_NOT_A_NUMBER',
  'old-tls-version': 'S4423 SSL_CONTEXT',
  'regexp-in-loop': 'S4248',
  secret:
    'S2068 S6418 S6437 HardCodedCryptoKey HARD_CODE_PASSWORD HARD_CODE_KEY DMI_CONSTANT_DB_PASSWORD',
  'self-assignment':
    'S1656 SelfAssignment SillyAssignment IdempotentOperations SA_LOCAL_SELF_ASSIGNMENT SA_FIELD_SELF_ASSIGNMENT',
  'self-comparison':
    'S1764 SelfEquals SelfComparison IdentityBinaryExpression EqualsWithItself SA_LOCAL_SELF_COMPARISON SA_FIELD_SELF_COMPARISON',
  'shared-date-format':
    'S2885 DateFormatConstant UnsynchronizedStaticFormatter STCAL_STATIC_SIMPLE_DATE_FORMAT_INSTANCE STCAL_STATIC_CALENDAR_INSTANCE',
  'sql-injection':
    'S2077 S3649 SqlSourceToSinkFlow SQL_INJECTION SQL_INJECTION_JDBC SQL_INJECTION_JPA SQL_INJECTION_SPRING_JDBC SQL_INJECTION_HIBERNATE SQL_NONCONSTANT_STRING_PASSED_TO_EXECUTE SQL_PREPARED_STATEMENT_GENERATED_FROM_NONCONSTANT_STRING',
  'string-building':
    'S1643 UseStringBufferForStringAppends StringConcatenationInLoop SBSC_USE_STRINGBUFFER_CONCATENATION',
  'thread-not-started': 'S1217 DontCallThreadRun CallToThreadRun RU_INVOKE_RUN',
  'tls-check-disabled': 'S4830 S5527 WEAK_TRUST_MANAGER WEAK_HOSTNAME_VERIFIER',
  'undocumented-function': 'S1176 javadoc CommentRequired MissingJavadocMethod',
  'unsafe-deserialization':
    'S5135 S4508 BanSerializableRead OBJECT_DESERIALIZATION XML_DECODER JACKSON_UNSAFE_DESERIALIZATION',
  'weak-cipher':
    'S5547 S5542 S4426 InsecureCryptoUsage DES_USAGE TDES_USAGE ECB_MODE CIPHER_INTEGRITY',
  'weak-hash': 'S4790 S2070 WEAK_MESSAGE_DIGEST_MD5 WEAK_MESSAGE_DIGEST_SHA1',
  'weak-random': 'S2245 PREDICTABLE_RANDOM',
};

/** Semgrep's and CodeQL's ids are too many to list, so they are matched by keyword. */
export const SEMGREP_CODEQL_KEYWORDS: Readonly<Record<string, RegExp>> = {
  'code-injection':
    /\beval\b|\bexec-(?:detected|use|injection)|user-exec|code-(?:injection|string)|\b(?:vm|spel|script-engine)\b/,
  'command-injection': /command|subprocess|shell|child-process|system-call|spawn|process-builder/,
  'html-injection': /xss|html|mark-?safe|markup|autoescape|document-method|response-?write/,
  'nosql-injection': /nosql|mongo/,
  'old-tls-version':
    /(?:ssl|tls)-?(?:v\d|version|minversion|context)|weak-ssl|insecure-(?:tls|protocol)/,
  'query-in-loop': /n-plus-(?:1|one)|query-in-loop/,
  secret: /secret|hard-?coded|credential|\bdetected-.*(?:key|token|password)/,
  'self-comparison': /eqeq/,
  'sql-injection': /(?<!no)sql|raw-query|formatted-query|\bjdbc\b/,
  'tls-check-disabled':
    /cert|tls-verif|ssl-verif|unverified|trust-?manager|hostname-verif|insecure-(?:transport|skip)/,
  'signature-check-disabled': /jwt/,
  'unsafe-deserialization': /deseriali[sz]|pickle|marshal|yaml-load/,
  'weak-cipher': /cipher|\b(?:des|desede|rc[24]|ecb|blowfish)\b|weak-crypto/,
  'weak-hash': /md5|sha1|hash|weak-crypto/,
  'weak-random': /random/,
  S103: /file-permissions/,
  S110: /except/,
  S113: /timeout/,
  S201: /debug/,
  S202: /tar(?:file|slip)|extractall/,
  S306: /te?mp-?file|mktemp/,
};
