/** The types of a grammar's nodes that steer control. */
export interface ControlFlow {
  /** Functions, with or without a name. Each is measured apart from the one around it. */
  readonly functions: readonly string[];
  /** Each indents what it holds, and adds a path. */
  readonly branchingBlocks: readonly string[];
  /** Each only indents. */
  readonly blocks: readonly string[];
  /** Each only adds a path. Operators are named by their tokens. */
  readonly branches: readonly string[];
  /** Comments and strings, whose lines are not code. */
  readonly prose: readonly string[];
}

export const PYTHON_FLOW: ControlFlow = {
  functions: ['function_definition'],
  branchingBlocks: ['if_statement', 'for_statement', 'while_statement'],
  blocks: ['try_statement', 'with_statement', 'match_statement'],
  branches: [
    'elif_clause',
    'except_clause',
    'case_clause',
    'conditional_expression',
    'boolean_operator',
    'for_in_clause',
    'if_clause',
  ],
  prose: ['comment', 'string'],
};

export const SCRIPT_FLOW: ControlFlow = {
  functions: [
    'function_declaration',
    'generator_function_declaration',
    'generator_function',
    'method_definition',
    'function_expression',
    'arrow_function',
  ],
  branchingBlocks: [
    'if_statement',
    'for_statement',
    'for_in_statement',
    'while_statement',
    'do_statement',
  ],
  blocks: ['try_statement', 'switch_statement'],
  branches: ['switch_case', 'catch_clause', 'ternary_expression', '&&', '||', '??'],
  prose: ['comment', 'template_string'],
};

export const GO_FLOW: ControlFlow = {
  functions: ['function_declaration', 'method_declaration', 'func_literal'],
  branchingBlocks: ['if_statement', 'for_statement'],
  blocks: ['expression_switch_statement', 'type_switch_statement', 'select_statement'],
  branches: ['expression_case', 'type_case', 'communication_case', '&&', '||'],
  prose: ['comment', 'raw_string_literal'],
};

export const JAVA_FLOW: ControlFlow = {
  functions: ['method_declaration', 'constructor_declaration', 'lambda_expression'],
  branchingBlocks: [
    'if_statement',
    'for_statement',
    'enhanced_for_statement',
    'while_statement',
    'do_statement',
  ],
  blocks: ['try_statement', 'try_with_resources_statement', 'switch_expression'],
  branches: ['case', 'catch_clause', 'ternary_expression', '&&', '||'],
  prose: ['line_comment', 'block_comment', 'string_literal'],
};
