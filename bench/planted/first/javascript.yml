- kind: sql-injection
  category: security
  severity: medium
  file: users.js
  code: |2
      const { pool } = require('./db');

      exports.show = async (req, res) => {
    !   const { rows } = await pool.query(`SELECT name FROM users WHERE id = ${req.params.id}`);
    +   const { rows } = await pool.query(`SELECT name FROM users WHERE id = $1`, [req.params.id]);
        res.json(rows[0]);
      };

- kind: command-injection
  category: security
  severity: medium
  file: thumbs.js
  code: |2
    - const { exec } = require('child_process');
    + const { execFile } = require('child_process');

      exports.thumbnail = (file, done) => {
    !   exec('convert ./' + file + ' -resize 200x200 thumb.png', done);
    +   execFile('convert', ['./' + file, '-resize', '200x200', 'thumb.png'], done);
      };

- kind: code-injection
  category: security
  severity: medium
  file: query.js
  code: |2
      export function readFilter(req) {
    !   return eval('(' + req.query.filter + ')');
    +   return JSON.parse(req.query.filter);
      }

- kind: html-injection
  category: security
  severity: medium
  file: comments.js
  code: |2
      export function showComment(list, comment) {
        const item = document.createElement('li');
    !   item.innerHTML = `${comment.author}: ${comment.body}`;
    +   item.textContent = `${comment.author}: ${comment.body}`;
        list.append(item);
      }

- kind: unsafe-deserialization
  category: security
  severity: medium
  file: prefs.js
  code: |2
    - const serialize = require('node-serialize');
    -
      exports.preferences = (req) => {
        const text = Buffer.from(req.cookies.prefs, 'base64').toString();
    !   return serialize.unserialize(text);
    +   return JSON.parse(text);
      };

- kind: weak-crypto
  category: security
  severity: medium
  file: passwords.js
  code: |2
      const crypto = require('crypto');

      exports.hashPassword = (password, salt) => {
    !   return crypto.createHash('sha1').update(salt + password).digest('hex');
    +   return crypto.scryptSync(password, salt, 64).toString('hex');
      };

- kind: disabled-tls-check
  category: security
  severity: medium
  file: client.js
  code: |2
      import https from 'node:https';
      import axios from 'axios';

      export const client = axios.create({
    !   httpsAgent: new https.Agent({ keepAlive: true, rejectUnauthorized: false }),
    +   httpsAgent: new https.Agent({ keepAlive: true, rejectUnauthorized: true }),
      });

- kind: comparison
  category: logic
  severity: medium
  file: amounts.js
  code: |2
      export function toAmount(text) {
        const amount = parseFloat(text);
    !   if (amount === NaN) return 0;
    +   if (Number.isNaN(amount)) return 0;
        return amount;
      }

- kind: closure
  category: logic
  severity: medium
  file: tabs.js
  code: |2
      export function wireTabs(tabs, select) {
    !   for (var i = 0; i < tabs.length; i++) {
    +   for (let i = 0; i < tabs.length; i++) {
    *     tabs[i].addEventListener('click', function () {
    *       select(i);
          });
        }
      }

- kind: shared-default
  category: logic
  severity: medium
  file: options.js
  code: |2
      const DEFAULTS = { retries: 3, verbose: false };

      export function resolveOptions(options) {
    !   return Object.assign(DEFAULTS, options);
    +   return Object.assign({}, DEFAULTS, options);
      }

- kind: unawaited-call
  category: logic
  severity: medium
  file: sync.js
  code: |2
      export async function saveAll(files, store) {
    !   files.forEach(async (file) => {
    +   await Promise.all(files.map(async (file) => {
    *     await store.put(file);
    -   });
    +   }));
        store.close();
      }

- kind: query-or-request-in-loop
  category: performance
  severity: medium
  file: feed.js
  code: |2
      const User = require('./models/user');

      exports.withAuthors = async (posts) => {
    +   const users = await User.find({ _id: { $in: posts.map((post) => post.authorId) } });
    +   const byId = new Map(users.map((user) => [user.id, user]));
        for (const post of posts) {
    !     post.author = await User.findById(post.authorId);
    +     post.author = byId.get(post.authorId);
        }
        return posts;
      };

- kind: blocking-in-async
  category: performance
  severity: medium
  file: terms.js
  code: |2
      const fs = require('fs');

      exports.terms = async (req, res) => {
        const version = await req.app.locals.currentTerms();
    !   const text = fs.readFileSync('legal/terms.txt', 'utf8');
    +   const text = await fs.promises.readFile('legal/terms.txt', 'utf8');
        res.json({ version, text });
      };

- kind: quadratic-scan
  category: performance
  severity: info
  file: join.js
  code: |2
      export function attachCustomers(orders, customers) {
    +   const byId = new Map(customers.map((c) => [c.id, c]));
        return orders.map((order) => ({
          ...order,
    !     customer: customers.find((c) => c.id === order.customerId),
    +     customer: byId.get(order.customerId),
        }));
      }

- kind: complexity
  category: quality
  severity: info
  file: keys.js
  code: |2
    * export function modifiers(event) {
        const pressed = [];
    - {{repeat 14}}
    + {{repeat 5}}
        if (event.button{{n}}) pressed.push('button{{n}}');
      {{end}}
        return pressed;
      }

- kind: deep-nesting
  category: quality
  severity: info
  file: catalog.js
  code: |2
    * export function collect(shelves, out) {
        for (const shelf of shelves) {
          if (shelf.visible) {
    !       for (const box of shelf.boxes) {
    !         if (box.open) {
    !           for (const item of box.items) {
    !             if (item.inStock) {
    !               out.push(item);
    -             }
    -           }
    -         }
    -       }
    +       out.push(shelf);
          }
        }
      }

- kind: long-function
  category: quality
  severity: info
  file: chart.js
  code: |2
    * export function drawAxis(ctx, ticks) {
    - {{repeat 210}}
    + {{repeat 12}}
        ctx.lineTo(ticks.x{{n}}, ticks.y{{n}});
      {{end}}
      }

- kind: long-class
  category: quality
  severity: info
  file: api.js
  code: |2
    * export class Api {
    - {{repeat 260}}
    + {{repeat 4}}
        report{{n}}(params) {
          return this.send('report{{n}}', params);
        }

      {{end}}
      }

- kind: missing-docstring
  category: documentation
  severity: info
  file: ranges.js
  code: |2
    + /**
    +  * Lists the integers from start up to end.
    +  * @param {number} start The first integer.
    +  * @param {number} end The integer after the last.
    +  * @returns {number[]} The integers.
    +  */
    * export function range(start, end) {
        const values = [];
        for (let n = start; n < end; n++) values.push(n);
        return values;
      }

- kind: misnamed-parameter
  category: documentation
  severity: info
  file: clamp.js
  code: |2
      /**
       * Keeps a number under a limit.
       * @param {number} value The number.
    !  * @param {number} maximum The limit.
    +  * @param {number} limit The limit.
       * @returns {number} The smaller one.
       */
    * export function cap(value, limit) {
        return Math.min(value, limit);
      }

- kind: runtime-error
  category: logic
  severity: medium
  file: retry.js
  code: |2
      export async function withRetries(task) {
    -   const attempts = 0;
    +   let attempts = 0;
        while (attempts < 3) {
          if (await task()) return true;
    *     attempts += 1;
        }
        return false;
      }

- kind: lost-effect
  category: logic
  severity: medium
  file: quota.js
  code: |2
      export function reserve(quota, size) {
        if (size > quota.free) {
    !     new RangeError('Over the quota');
    +     throw new RangeError('Over the quota');
        }
        quota.free -= size;
      }

- kind: runtime-error
  category: logic
  severity: medium
  file: report.js
  code: |2
    + import { basename } from 'node:path';

      export function titleOf(file) {
    *   return basename(file, '.md');
      }
