import type { ModelTool } from '../../core/ports/model.js';
import type { CodeAccess } from './code-access.js';
import { createHistoryTool } from './history-tool.js';
import { createOutlineTool } from './outline-tool.js';
import { createReadTool } from './read-tool.js';
import { createSearchTool } from './search-tool.js';

/** The tools that run none of the project's code. */
export function createReadingTools(access: CodeAccess): ModelTool[] {
  return [createReadTool, createSearchTool, createOutlineTool, createHistoryTool].map((create) =>
    create(access),
  );
}
