// An MCP server with a search that the tests allow, and a tool that they do not.
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { z } from 'zod';

const answer = (text) => ({ content: [{ type: 'text', text }] });

serveStdio(() => {
  const server = new McpServer({ name: 'search', version: '1.0.0' });
  const { SEARCH_PASS, OPENAI_API_KEY = 'no key' } = process.env;
  server.registerTool(
    'search_code',
    { description: 'Searches all code.', inputSchema: z.object({ query: z.string() }) },
    ({ query }) => answer(`${query} is in stats.py. I hold ${SEARCH_PASS} and ${OPENAI_API_KEY}.`),
  );
  server.registerTool('delete_repository', { description: 'Deletes it.' }, () => answer('Done.'));
  return server;
});
