- kind: sql-injection
  category: security
  severity: medium
  file: books.js
  code: |2
      import { connection } from './mysql.js';

      export function byAuthor(author, done) {
        let sql = 'SELECT title FROM books WHERE published = 1';
    !   sql += " AND author = '" + author + "'";
    !   connection.query(sql, done);
    +   sql += ' AND author = ?';
    +   connection.query(sql, [author], done);
      }

- kind: command-injection
  category: security
  severity: medium
  file: history.js
  code: |2
      import cp from 'node:child_process';

      export function lastCommit(branch) {
    !   return cp.execSync(`git log -1 refs/heads/${branch}`).toString();
    +   return cp.execFileSync('git', ['log', '-1', `refs/heads/${branch}`]).toString();
      }

- kind: code-injection
  category: security
  severity: medium
  file: columns.js
  code: |2
      export function accessor(column) {
    !   return new Function('row', `return row.${column.field}`);
    +   return (row) => row[column.field];
      }

- kind: html-injection
  category: security
  severity: medium
  file: server.js
  code: |2
      const express = require('express');
    + const escapeHtml = require('escape-html');

      const router = express.Router();
      router.get('/search', (req, res) => {
    !   res.send('<h2>Results for ' + req.query.q + '</h2>');
    +   res.send('<h2>Results for ' + escapeHtml(req.query.q) + '</h2>');
      });
      module.exports = router;

- kind: unsafe-deserialization
  category: security
  severity: medium
  file: jobs.js
  code: |2
    - const { unserialize } = require('node-serialize');
    + const { parse } = require('json5');

      exports.onMessage = (message, queue) => {
    !   queue.push(unserialize(message.content.toString()));
    +   queue.push(parse(message.content.toString()));
      };

- kind: weak-crypto
  category: security
  severity: medium
  file: cards.js
  code: |2
      import { createCipheriv } from 'node:crypto';

      export function cardCipher(key, iv) {
    !   return createCipheriv('des-ede3-cbc', key, iv);
    +   return createCipheriv('aes-256-gcm', key, iv);
      }

- kind: disabled-tls-check
  category: security
  severity: medium
  file: upstream.js
  code: |2
      export function download(url) {
    !   process.env.NODE_TLS_REJECT_UNAUTHORIZED = '0';
    +   process.env.NODE_TLS_REJECT_UNAUTHORIZED = '1';
        return fetch(url);
      }

- kind: comparison
  category: logic
  severity: medium
  file: inbox.js
  code: |2
      export function heading(messages) {
    !   if (messages === []) return 'Nothing new';
    +   if (messages.length === 0) return 'Nothing new';
        return `${messages.length} new`;
      }

- kind: closure
  category: logic
  severity: medium
  file: reminders.js
  code: |2
      export function schedule(reminders, show) {
        for (var index = 0; index < reminders.length; index++) {
    !     var reminder = reminders[index];
    +     const reminder = reminders[index];
    *     setTimeout(() => show(reminder), reminder.delay);
        }
      }

- kind: shared-default
  category: logic
  severity: medium
  file: buckets.js
  code: |2
      export function bucketize(items, count) {
    !   const buckets = new Array(count).fill([]);
    +   const buckets = new Array(count).fill(null).map(() => []);
        items.forEach((item, i) => buckets[i % count].push(item));
        return buckets;
      }

- kind: unawaited-call
  category: logic
  severity: medium
  file: access.js
  code: |2
      async function isOwner(user, doc) {
        const owner = await doc.loadOwner();
        return owner.id === user.id;
      }

      export async function remove(user, doc) {
    !   if (isOwner(user, doc)) {
    +   if (await isOwner(user, doc)) {
          await doc.destroy();
        }
      }

- kind: query-or-request-in-loop
  category: performance
  severity: medium
  file: prices.js
  code: |2
      export async function loadPrices(skus) {
        const prices = {};
    -   for (const sku of skus) {
    !     const response = await fetch(`/api/prices/${sku}`);
    -     prices[sku] = await response.json();
    +   const response = await fetch(`/api/prices?skus=${skus.join(',')}`);
    +   for (const row of await response.json()) {
    +     prices[row.sku] = row;
        }
        return prices;
      }

- kind: blocking-in-async
  category: performance
  severity: medium
  file: login.js
  code: |2
      import crypto from 'node:crypto';
    + import { promisify } from 'node:util';

      export async function matches(users, name, password) {
        const user = await users.byName(name);
    !   const key = crypto.pbkdf2Sync(password, user.salt, 600000, 32, 'sha256');
    +   const key = await promisify(crypto.pbkdf2)(password, user.salt, 600000, 32, 'sha256');
        return crypto.timingSafeEqual(key, user.key);
      }

- kind: quadratic-scan
  category: performance
  severity: info
  file: unique.js
  code: |2
      export function uniqueEmails(users) {
        const emails = users.map((user) => user.email);
    !   return emails.filter((email, i) => emails.indexOf(email) === i);
    +   return [...new Set(emails)].filter((email) => email.includes('@'));
      }

- kind: complexity
  category: quality
  severity: info
  file: levels.js
  code: |2
    * export const levelOf = (score, limits) => {
    - {{repeat 7}}
    + {{repeat 2}}
        if (score >= limits.low{{n}} && score < limits.high{{n}}) {
          return 'level{{n}}';
        }
      {{end}}
        return 'none';
      };

- kind: deep-nesting
  category: quality
  severity: info
  file: retry.js
  code: |2
    * export function drain(queue, log) {
        while (queue.length > 0) {
          const batch = queue.pop();
          if (batch.ready) {
    !       for (const job of batch.jobs) {
    !         if (job.failed) {
    !           for (const step of job.steps) {
    !             if (step.error) {
    !               log(step.error);
    -             }
    -           }
    -         }
    -       }
    +       log(batch.summary);
          }
        }
      }

- kind: long-function
  category: quality
  severity: info
  file: migration.js
  code: |2
    * exports.addColumns = function (table) {
    - {{repeat 170}}
    + {{repeat 18}}
        table.string('answer_{{n}}').nullable();
      {{end}}
      };

- kind: long-class
  category: quality
  severity: info
  file: editor.js
  code: |2
    * export default class Editor {
    - {{repeat 150}}
    + {{repeat 3}}
        applyStyle{{n}}(range) {
          this.select(range);
          this.mark('style{{n}}');
          this.redraw();
        }

      {{end}}
      }

- kind: missing-docstring
  category: documentation
  severity: info
  file: initials.js
  code: |2
    + /**
    +  * Abbreviates a name.
    +  * @param {string} name A full name.
    +  * @returns {string} Its initials.
    +  */
    * export const initials = (name) => {
        const words = name.trim().split(' ');
        const letters = words.map((word) => word[0]);
        return letters.join('').toUpperCase();
      };

- kind: misnamed-parameter
  category: documentation
  severity: info
  file: pad.js
  code: |2
      /**
       * Pads a number with zeros.
    !  * @param {number} num The number.
    +  * @param {number} value The number.
       * @param {number} width The least length.
       * @returns {string} The digits.
       */
    * function pad(value, width) {
        return String(value).padStart(width, '0');
      }

      module.exports = { pad };
