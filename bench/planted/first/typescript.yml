- kind: sql-injection
  category: security
  severity: medium
  file: accounts.ts
  code: |2
      import type { PrismaClient } from '@prisma/client';

      export function byEmail(prisma: PrismaClient, email: string) {
    !   return prisma.$queryRawUnsafe(`SELECT id FROM account WHERE email = '${email}'`);
    +   return prisma.$queryRaw`SELECT id FROM account WHERE email = ${email}`;
      }

- kind: command-injection
  category: security
  severity: medium
  file: unzip.ts
  code: |2
      import { spawn } from 'node:child_process';

      export function extract(archive: string) {
    !   return spawn(`unzip ./${archive}`, { shell: true });
    +   return spawn('unzip', [`./${archive}`], { shell: false });
      }

- kind: code-injection
  category: security
  severity: medium
  file: rules.ts
  code: |2
      import vm from 'node:vm';
      import type { Request } from 'express';

      export function evaluate(req: Request): unknown {
    !   return vm.runInNewContext(req.body.expression, { order: req.body.order });
    +   return vm.runInNewContext('order.net + order.tax', { order: req.body.order });
      }

- kind: html-injection
  category: security
  severity: medium
  file: toast.ts
  code: |2
      export function toast(host: HTMLElement, message: string): void {
    !   host.insertAdjacentHTML('beforeend', `<div class="toast">${message}</div>`);
    +   host.insertAdjacentHTML('beforeend', `<div class="toast"></div>`);
    +   host.lastElementChild?.append(message);
      }

- kind: unsafe-deserialization
  category: security
  severity: medium
  file: state.ts
  code: |2
    - import * as serializer from 'node-serialize';
    + import * as serializer from 'superjson';

      export function restore(body: string): unknown {
    !   return serializer.unserialize(body);
    +   return serializer.parse(body);
      }

- kind: weak-crypto
  category: security
  severity: medium
  file: sessions.ts
  code: |2
    + import { randomBytes } from 'node:crypto';
    +
      export function createSession(userId: string) {
    !   const sessionToken = Math.random().toString(36).slice(2);
    +   const sessionToken = randomBytes(32).toString('hex');
        return { userId, sessionToken };
      }

- kind: disabled-tls-check
  category: security
  severity: medium
  file: database.ts
  code: |2
      import { Pool } from 'pg';

      export const pool = new Pool({
        connectionString: process.env.DATABASE_URL,
    !   ssl: { rejectUnauthorized: false },
    +   ssl: { ca: process.env.DATABASE_CA },
      });

- kind: comparison
  category: logic
  severity: medium
  file: fields.ts
  code: |2
      export function isMissing(record: Record<string, unknown>, key: string): boolean {
    !   return typeof record[key] === undefined;
    +   return typeof record[key] === 'undefined';
      }

- kind: closure
  category: logic
  severity: medium
  file: steps.ts
  code: |2
      export function handlers(steps: string[], go: (step: string) => void) {
        const result: Array<() => void> = [];
    -   let step: string;
    !   for (step of steps) {
    +   for (const step of steps) {
    *     result.push(() => go(step));
        }
        return result;
      }

- kind: unawaited-call
  category: logic
  severity: medium
  file: orders.ts
  code: |2
      import type { Order, Store } from './store';

      export class Orders {
        constructor(private store: Store) {}

        private async persist(order: Order): Promise<void> {
          await this.store.save(order);
        }

        async place(order: Order): Promise<boolean> {
          try {
    !       this.persist(order);
    +       await this.persist(order);
            return true;
          } catch {
            return false;
          }
        }
      }

- kind: query-or-request-in-loop
  category: performance
  severity: medium
  file: teams.ts
  code: |2
      import { prisma } from './prisma';

      export async function memberNames(ids: number[]): Promise<string[]> {
        const names: string[] = [];
    -   for (const id of ids) {
    !     const user = await prisma.user.findUnique({ where: { id } });
    +   for (const user of await prisma.user.findMany({ where: { id: { in: ids } } })) {
          if (user) names.push(user.name);
        }
        return names;
      }

- kind: blocking-in-async
  category: performance
  severity: medium
  file: reports.ts
  code: |2
    - import { writeFileSync } from 'node:fs';
    + import { writeFile } from 'node:fs/promises';

      export async function saveReport(build: () => Promise<string>): Promise<void> {
        const report = await build();
    !   writeFileSync('report.csv', report);
    +   await writeFile('report.csv', report);
      }

- kind: quadratic-scan
  category: performance
  severity: info
  file: lookup.ts
  code: |2
      export function byId<T extends { id: string }>(items: T[]): Record<string, T> {
    !   return items.reduce((all, item) => ({ ...all, [item.id]: item }), {});
    +   return Object.fromEntries(items.map((item) => [item.id, { ...item }]));
      }

- kind: complexity
  category: quality
  severity: info
  file: flags.ts
  history: edited
  code: |2
    * export function enabled(flags: Record<string, boolean>): string[] {
        const names: string[] = [];
      {{repeat 11}}
        if (flags.beta{{n}}) names.push('beta{{n}}');
      {{end}}
    !   if (flags.dark) names.push('dark');
    !   if (flags.compact) names.push('compact');
    +   names.sort();
        return names;
      }

- kind: deep-nesting
  category: quality
  severity: info
  file: grid.ts
  code: |2
    * export function visit(layers: number[][][], see: (n: number) => void): void {
        for (const layer of layers) {
          if (layer.length > 0) {
    !       for (const row of layer) {
    !         if (row.length > 0) {
    !           for (const cell of row) {
    !             if (cell > 0) {
    !               see(cell);
    -             }
    -           }
    -         }
    -       }
    +       see(layer.length);
          }
        }
      }

- kind: long-function
  category: quality
  severity: info
  file: routes.ts
  code: |2
      import type { Router } from 'express';
      import { page } from './page';

    * export function mount(router: Router): void {
    - {{repeat 200}}
    + {{repeat 16}}
        router.get('/step/{{n}}', page('step{{n}}'));
      {{end}}
      }

- kind: long-class
  category: quality
  severity: info
  file: metrics.ts
  code: |2
    * export class Metrics {
        private values = new Map<string, number>();
    - {{repeat 260}}
    + {{repeat 5}}

        setGauge{{n}}(value: number): void {
          this.values.set('gauge{{n}}', value);
        }
      {{end}}
      }

- kind: missing-docstring
  category: documentation
  severity: info
  file: chunks.ts
  code: |2
    + /** Splits a list into pieces of the given size. */
    * export function chunk<T>(items: T[], size: number): T[][] {
        const pieces: T[][] = [];
        for (let i = 0; i < items.length; i += size) pieces.push(items.slice(i, i + size));
        return pieces;
      }

- kind: misnamed-parameter
  category: documentation
  severity: info
  file: dates.ts
  code: |2
      /**
       * Moves a date forward.
       * @param date - Where to start.
    !  * @param count - How far to move.
    +  * @param days - How far to move.
       * @returns A new date.
       */
    * export function addDays(date: Date, days: number): Date {
        return new Date(date.getTime() + days * 86_400_000);
      }
