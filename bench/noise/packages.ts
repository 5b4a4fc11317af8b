import type { Package } from '../support/checkout.js';
import type { SetName } from '../support/sets.js';

/** Each pair is a feature release and the one that it followed. */
export const PACKAGES: Readonly<Record<SetName, readonly Package[]>> = {
  first: [
    { registry: 'pypi', name: 'flask', older: '3.0.3', newer: '3.1.0' },
    { registry: 'pypi', name: 'httpx', older: '0.27.2', newer: '0.28.0' },
    { registry: 'pypi', name: 'celery', older: '5.4.0', newer: '5.5.0' },
    { registry: 'pypi', name: 'scrapy', older: '2.11.2', newer: '2.12.0' },
    { registry: 'pypi', name: 'peewee', older: '3.19.0', newer: '4.0.0' },
    { registry: 'npm', name: 'undici', older: '6.21.0', newer: '7.0.0' },
    { registry: 'npm', name: '@trpc/server', older: '10.45.4', newer: '11.0.0' },
    { registry: 'npm', name: 'axios', older: '1.15.2', newer: '1.16.0' },
    { registry: 'npm', name: '@trpc/client', older: '10.45.4', newer: '11.0.0' },
  ],
  second: [
    { registry: 'pypi', name: 'click', older: '8.1.8', newer: '8.2.0' },
    { registry: 'pypi', name: 'tornado', older: '6.4.2', newer: '6.5' },
    { registry: 'pypi', name: 'rq', older: '1.16.2', newer: '2.0.0' },
    { registry: 'pypi', name: 'aiohttp', older: '3.11.18', newer: '3.12.0' },
    { registry: 'pypi', name: 'starlette', older: '0.52.1', newer: '1.0.0' },
    { registry: 'npm', name: 'fastify', older: '4.28.1', newer: '5.0.0' },
    { registry: 'npm', name: 'mongoose', older: '8.20.1', newer: '9.0.0' },
    { registry: 'npm', name: 'eslint', older: '9.39.2', newer: '10.0.0' },
    { registry: 'npm', name: 'webpack', older: '5.99.9', newer: '5.100.0' },
    { registry: 'npm', name: '@sveltejs/kit', older: '1.30.3', newer: '2.0.0' },
    { registry: 'npm', name: '@reduxjs/toolkit', older: '1.9.7', newer: '2.0.0' },
  ],
};
