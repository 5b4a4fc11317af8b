import { SCRIPT_FUNCTIONS } from './languages.js';

/** The node types of a grammar that affect control flow. */
export interface ControlFlow {
  /** Named and anonymous functions. Each is measured separately from the one around it. */
  readonly functions: readonly string[];
  /** Nodes that add both a level of nesting and a branch. */
  readonly branchingBlocks: readonly string[];
  /** Nodes that add only a level of nesting. */
  readonly blocks: readonly string[];
  /** Nodes that add only a branch. Operators are named by their tokens. */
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
  functions: [...SCRIPT_FUNCTIONS, 'generator_function'],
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
