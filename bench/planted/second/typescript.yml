- kind: sql-injection
  category: security
  severity: medium
  file: tickets.ts
  code: |2
      import type { Knex } from 'knex';

      export class Tickets {
        constructor(private readonly db: Knex) {}

        withStatus(status: string) {
    !     return this.db('tickets').whereRaw(`status = '${status}'`);
    +     return this.db('tickets').whereRaw(`status = ?`, [status]);
        }
      }

- kind: command-injection
  category: security
  severity: medium
  file: media.ts
  code: |2
    - import { exec } from 'child_process';
    + import { execFile } from 'child_process';
      import { promisify } from 'util';

    - const run = promisify(exec);
    + const run = promisify(execFile);

      export async function probe(file: string): Promise<string> {
    !   const { stdout } = await run(`ffprobe -show_format -i ${file}`);
    +   const { stdout } = await run('ffprobe', ['-show_format', '-i', file]);
        return stdout;
      }

- kind: code-injection
  category: security
  severity: medium
  file: calculator.ts
  code: |2
      export function compute(input: HTMLInputElement): number {
        const expression = input.value;
    !   return eval(expression) as number;
    +   return Number(expression);
      }

- kind: html-injection
  category: security
  severity: medium
  file: preview.ts
  code: |2
    + import DOMPurify from 'dompurify';
      import { marked } from 'marked';

      export function preview(target: HTMLElement, post: { body: string }): void {
        const html = marked.parse(post.body) as string;
    !   target.innerHTML = html;
    +   target.innerHTML = DOMPurify.sanitize(html);
      }

- kind: unsafe-deserialization
  category: security
  severity: medium
  file: drafts.ts
  code: |2
    - import { unserialize } from 'node-serialize';
      import type { Request } from 'express';

      export function draftOf(req: Request): unknown {
    !   return unserialize(req.cookies.draft);
    +   return JSON.parse(req.cookies.draft);
      }

- kind: weak-crypto
  category: security
  severity: medium
  file: signatures.ts
  code: |2
      import { createHash } from 'crypto';

      export function digestForSigning(contract: Buffer): string {
    !   return createHash('md5').update(contract).digest('base64');
    +   return createHash('sha256').update(contract).digest('base64');
      }

- kind: disabled-tls-check
  category: security
  severity: medium
  file: broker.ts
  code: |2
      import tls from 'node:tls';

      export function open(host: string): tls.TLSSocket {
        const options: tls.ConnectionOptions = { host, port: 8883 };
    !   options.rejectUnauthorized = false;
    +   options.rejectUnauthorized = true;
        return tls.connect(options);
      }

- kind: comparison
  category: logic
  severity: medium
  file: methods.ts
  code: |2
      export function hasBody(method: string): boolean {
    !   if (method !== 'GET' || method !== 'HEAD') return true;
    +   if (method !== 'GET' && method !== 'HEAD') return true;
        return false;
      }

- kind: closure
  category: logic
  severity: medium
  file: frames.ts
  code: |2
      export function animate(count: number, draw: (frame: number) => void): void {
    !   for (var frame = 0; frame < count; frame++) {
    +   for (let frame = 0; frame < count; frame++) {
    *     window.setTimeout(() => draw(frame), frame * 16);
        }
      }

- kind: unawaited-call
  category: logic
  severity: medium
  file: hosts.ts
  code: |2
      import { ping } from './ping';

      export async function liveHosts(hosts: string[]): Promise<string[]> {
    !   return hosts.filter(async (host) => await ping(host));
    +   const alive = await Promise.all(hosts.map(async (host) => await ping(host)));
    +   return hosts.filter((_, i) => alive[i]);
      }

- kind: query-or-request-in-loop
  category: performance
  severity: medium
  file: carts.ts
  code: |2
      import type { Pool } from 'pg';

      export async function total(pool: Pool, ids: number[]): Promise<number> {
        let sum = 0;
    -   for (let i = 0; i < ids.length; i++) {
    !     const { rows } = await pool.query('SELECT price FROM items WHERE id = $1', [ids[i]]);
    -     sum += rows[0].price;
    +   const { rows } = await pool.query('SELECT price FROM items WHERE id = ANY($1)', [ids]);
    +   for (let i = 0; i < rows.length; i++) {
    +     sum += rows[i].price;
        }
        return sum;
      }

- kind: blocking-in-async
  category: performance
  severity: medium
  file: health.ts
  code: |2
      import * as childProcess from 'node:child_process';
    + import { promisify } from 'node:util';
      import type { FastifyInstance } from 'fastify';

      export function health(app: FastifyInstance): void {
        app.get('/disk', async () => {
    !     const stdout = childProcess.execFileSync('df', ['-h']);
    +     const { stdout } = await promisify(childProcess.execFile)('df', ['-h']);
          return { disk: stdout.toString() };
        });
      }

- kind: quadratic-scan
  category: performance
  severity: info
  file: changes.ts
  code: |2
      export function added(before: string[], after: string[]): string[] {
        const result: string[] = [];
    +   const known = new Set(before);
        for (const id of after) {
    !     if (!before.includes(id)) result.push(id);
    +     if (!known.has(id)) result.push(id);
        }
        return result;
      }

- kind: complexity
  category: quality
  severity: info
  file: scoring.ts
  code: |2
      export class Scorer {
    *   score(answers: Record<string, boolean>): number {
          let points = 0;
    - {{repeat 12}}
    + {{repeat 6}}
          points += answers.question{{n}} ? 1 : 0;
      {{end}}
          return points;
        }
      }

- kind: deep-nesting
  category: quality
  severity: info
  file: menus.ts
  code: |2
      import type { Menu } from './types';

    * export const links = (menu: Menu, out: string[]): void => {
        if (menu.shown) {
          for (const group of menu.groups) {
    !       if (group.expanded) {
    !         for (const entry of group.entries) {
    !           if (entry.allowed) {
    !             for (const link of entry.links) {
    !               out.push(link);
    -             }
    -           }
    -         }
    -       }
    +       out.push(group.link);
          }
        }
      };

- kind: long-function
  category: quality
  severity: info
  file: forms.ts
  code: |2
      export class Survey {
    *   fill(form: FormData, row: Record<string, string>): void {
    - {{repeat 150}}
    + {{repeat 14}}
          form.append('field{{n}}', row.column{{n}});
      {{end}}
        }
      }

- kind: long-class
  category: quality
  severity: info
  file: device.ts
  code: |2
      import type { Port } from './port';

    * export class Device {
        constructor(private port: Port) {}
    - {{repeat 180}}
    + {{repeat 4}}

        readSensor{{n}}(): number {
          this.port.write('sensor{{n}}');
          return this.port.read();
        }
      {{end}}
      }

- kind: missing-docstring
  category: documentation
  severity: info
  file: sizes.ts
  code: |2
    + /** Writes a byte count in kilobytes or megabytes. */
    * export function formatSize(bytes: number): string {
        const kilobytes = bytes / 1024;
        if (kilobytes < 1024) return `${kilobytes.toFixed(1)} kB`;
        return `${(kilobytes / 1024).toFixed(1)} MB`;
      }

- kind: misnamed-parameter
  category: documentation
  severity: info
  file: counter.ts
  code: |2
      /** A running total. */
      export class Counter {
        private total = 0;

        /**
         * Adds to the total.
    !    * @param amount How much to add.
    +    * @param step How much to add.
         */
    *   add(step: number): void {
          this.total += step;
        }
      }

- kind: runtime-error
  category: logic
  severity: medium
  file: slug.ts
  code: |2
      export function slugOf(title: string): string {
    !   return title.toLowerCase().replaceAll(/\W+/, '-');
    +   return title.toLowerCase().replaceAll(/\W+/g, '-');
      }

- kind: lost-effect
  category: logic
  severity: medium
  file: active.ts
  history: edited
  code: |2
      export function activeOf(users: { isActive: boolean }[]) {
    !   return users.filter((user) => { user.isActive; });
    +   return users.filter((user) => user.isActive);
      }
