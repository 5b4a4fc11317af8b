- kind: sql-injection
  category: security
  severity: medium
  file: orders.py
  code: |2
      import sqlite3


      def orders_for(conn: sqlite3.Connection, customer: str):
    !     return conn.execute(f"SELECT id FROM orders WHERE customer = '{customer}'").fetchall()
    +     return conn.execute("SELECT id FROM orders WHERE customer = ?", (customer,)).fetchall()

- kind: sql-injection
  category: security
  severity: medium
  file: search.py
  code: |2
      from sqlalchemy import text


      def search(session, term):
    !     query = "SELECT name FROM products WHERE name LIKE '%" + term + "%'"
    !     return session.execute(text(query)).all()
    +     query = "SELECT name FROM products WHERE name LIKE :term"
    +     return session.execute(text(query), {"term": "%" + term + "%"}).all()

- kind: command-injection
  category: security
  severity: medium
  file: archive.py
  code: |2
      import subprocess


      def pack(folder):
    !     subprocess.run(f"tar czf backup.tgz {folder}", shell=True, check=True)
    +     subprocess.run(["tar", "czf", "backup.tgz", "--", folder], check=True)

- kind: code-injection
  category: security
  severity: medium
  file: formulas.py
  code: |2
    + import ast
    +
      from flask import request


      def read_filters():
          raw = request.args["filters"]
    !     return eval(raw)
    +     return ast.literal_eval(raw)

- kind: html-injection
  category: security
  severity: medium
  file: badges.py
  code: |2
    - from django.utils.safestring import mark_safe
    + from django.utils.html import format_html


      def badge(user):
    !     return mark_safe(f"<span class='badge'>{user.nickname}</span>")
    +     return format_html("<span class='badge'>{}</span>", user.nickname)

- kind: unsafe-deserialization
  category: security
  severity: medium
  file: carts.py
  code: |2
      import base64
    - import pickle
    + import json


      def restore_cart(request):
          blob = base64.b64decode(request.cookies["cart"])
    !     return pickle.loads(blob)
    +     return json.loads(blob)

- kind: weak-crypto
  category: security
  severity: medium
  file: accounts.py
  code: |2
      import hashlib


      def hash_password(password: str, salt: bytes) -> str:
    !     return hashlib.md5(salt + password.encode()).hexdigest()
    +     return hashlib.scrypt(password.encode(), salt=salt, n=2**17, r=8, p=1, maxmem=2**28).hex()

- kind: disabled-tls-check
  category: security
  severity: medium
  file: rates.py
  code: |2
      import requests


      def fetch_rates(url):
    !     response = requests.get(url, timeout=10, verify=False)
    +     response = requests.get(url, timeout=10, verify="/etc/ssl/corp.pem")
          return response.json()

- kind: comparison
  category: logic
  severity: medium
  file: tickets.py
  code: |2
      def is_finished(ticket):
    !     if ticket.status == "closed" or "resolved":
    +     if ticket.status == "closed" or ticket.resolved:
              return True
          return ticket.archived

- kind: comparison
  category: logic
  severity: medium
  file: roles.py
  code: |2
      def can_publish(user):
    !     return user.role is "editor"
    +     return user.role == "editor"

- kind: closure
  category: logic
  severity: medium
  file: menu.py
  code: |2
      def build_actions(names, run):
          actions = []
          for name in names:
    !         actions.append(lambda: run(name))
    +         actions.append(lambda name=name: run(name))
          return actions

- kind: shared-default
  category: logic
  severity: medium
  file: tags.py
  code: |2
    ! def add_tag(tag, tags=[]):
    + def add_tag(tag, tags=None):
    +     tags = [] if tags is None else tags
          tags.append(tag)
          return tags

- kind: unawaited-call
  category: logic
  severity: medium
  file: signup.py
  code: |2
      async def send_welcome(mailer, address):
          await mailer.send(address, "Welcome")


      async def register(db, mailer, address):
          user = await db.create_user(address)
    !     send_welcome(mailer, address)
    +     await send_welcome(mailer, address)
          return user

- kind: query-or-request-in-loop
  category: performance
  severity: medium
  file: invoices.py
  code: |2
      from billing.models import Customer


      def recipients(invoices):
          result = []
    +     customers = Customer.objects.in_bulk([invoice.customer_id for invoice in invoices])
          for invoice in invoices:
    !         customer = Customer.objects.get(pk=invoice.customer_id)
    +         customer = customers.get(invoice.customer_id)
              result.append((invoice.number, customer.email))
          return result

- kind: blocking-in-async
  category: performance
  severity: medium
  file: jobs.py
  code: |2
    - import time
    + import asyncio


      async def wait_until_ready(job):
          while not job.ready:
    !         time.sleep(0.5)
    +         await asyncio.sleep(0.5)

- kind: quadratic-scan
  category: performance
  severity: info
  file: contacts.py
  code: |2
      def new_contacts(contacts):
    -     seen = []
    +     seen = set()
          for contact in contacts:
    !         if contact.email not in seen:
    -             seen.append(contact.email)
    +         if contact.email not in seen:
    +             seen.add(contact.email)
                  yield contact

- kind: string-building
  category: performance
  severity: info
  file: export.py
  code: |2
      def to_csv(rows):
    -     out = ""
    +     out = []
          for row in rows:
    !         out += f"{row.id},{row.name}\n"
    -     return out
    +         out.append(f"{row.id},{row.name}\n")
    +     return "".join(out)

- kind: complexity
  category: quality
  severity: info
  file: shipping.py
  code: |2
    * def surcharge(parcel):
          total = 0
    - {{repeat 13}}
    + {{repeat 4}}
          if parcel.zone_{{n}}:
              total += parcel.fee_{{n}}
      {{end}}
          return total

- kind: deep-nesting
  category: quality
  severity: info
  file: audit.py
  code: |2
    * def notify_owners(teams, notify):
          for team in teams:
              for project in team.projects:
    !             if project.active:
    !                 for task in project.tasks:
    !                     if task.overdue:
    !                         for owner in task.owners:
    !                             notify(owner, task)
    +             notify(project.owner, project)

- kind: long-function
  category: quality
  severity: info
  file: layout.py
  code: |2
    * def fill_sheet(sheet, record):
    - {{repeat 220}}
    + {{repeat 15}}
          sheet.write("A{{n}}", record.field_{{n}})
      {{end}}

- kind: long-class
  category: quality
  severity: info
  file: gateway.py
  code: |2
    * class Gateway:
          def __init__(self, client):
              self.client = client
    - {{repeat 260}}
    + {{repeat 5}}

          def report_{{n}}(self):
              reply = self.client.call("report/{{n}}")
              return reply.body
      {{end}}

- kind: formatting
  category: quality
  severity: info
  file: totals.py
  code: |2
    * def gross(net, rate):
    !     return round( net*(1+rate),2 )
    +     return round(net * (1 + rate), 2)

- kind: missing-docstring
  category: documentation
  severity: info
  file: slugs.py
  code: |2
      """URL slugs."""


    * def slugify(title: str) -> str:
    +     """Return the title in lower case, joined by hyphens."""
          words = title.lower().split()
          kept = [word for word in words if word.isalnum()]
          return "-".join(kept)

- kind: missing-types
  category: documentation
  severity: info
  file: paging.py
  code: |2
      """Pagination."""


    ! def page_count(total, size):
    + def page_count(total: int, size: int) -> int:
          """Return how many pages the items fill."""
          full, rest = divmod(total, size)
          return full + bool(rest)

- kind: misnamed-parameter
  category: documentation
  severity: info
  file: delays.py
  code: |2
      """Retry delays."""


    * def backoff(attempt: int, base: float) -> float:
          """Compute the delay before a retry.

          Args:
    !         retries: How many tries have failed.
    +         attempt: How many tries have failed.
              base: The first delay in seconds.

          Returns:
              The delay in seconds.
          """
          return base * 2**attempt
