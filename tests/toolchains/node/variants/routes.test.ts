import { expect, it } from 'vitest';
import { newSource } from '../../../../src/core/text/source.js';
import { readRoutes } from '../../../../src/toolchains/node/variants/routes.js';

it('reads routes with the paths of the routers that they are put under', async () => {
  const files = Object.entries({
    'src/app.ts': `import users from './users/index.js';
      import { plugin } from './plugin';
      const api = new Hono();
      api.route('/users', users);
      app.use('/api', cors(), api);
      app.register(plugin, { prefix: '/v2' });
      const cached = await cache.get('/users', fallback);`,
    'src/users/index.ts': `export default router;
      router.route('/:id').get(show).delete(remove);
      router.post('/', async (c) => { const { name, age } = await c.req.json(); });`,
    'src/plugin.js': "fastify.route({ method: 'PUT', url: '/things/:key', handler });",
  }).map(([path, text]) => newSource(path, text));

  const routes = await readRoutes(files);

  expect(routes.map(({ method, path }) => `${method} ${path}`).sort()).toEqual([
    'DELETE /api/users/{id}',
    'GET /api/users/{id}',
    'POST /api/users',
    'PUT /v2/things/{key}',
  ]);
  expect(routes.find(({ body }) => body)?.body?.value).toEqual({ name: 'example', age: 1 });
});
