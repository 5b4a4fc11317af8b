- kind: sql-injection
  category: security
  severity: medium
  file: ledger.py
  code: |2
      from django.db import connection


      def balance(account):
          with connection.cursor() as cursor:
    !         cursor.execute("SELECT sum(amount) FROM entries WHERE account = '%s'" % account)
    +         cursor.execute("SELECT sum(amount) FROM entries WHERE account = %s", [account])
              return cursor.fetchone()[0]

- kind: command-injection
  category: security
  severity: medium
  file: network.py
  code: |2
    - from os import system
    + from subprocess import call


      def is_reachable(host):
    !     command = "ping -c 1 " + host
    !     return system(command) == 0
    +     command = ["ping", "-c", "1", "--", host]
    +     return call(command) == 0

- kind: code-injection
  category: security
  severity: medium
  file: settings.py
  code: |2
      def apply_overrides(settings, form):
          for key, value in form.items():
    !         exec(f"settings[{key!r}] = {value}")
    +         settings[key] = value

- kind: html-injection
  category: security
  severity: medium
  file: views.py
  code: |2
      from flask import Flask, render_template_string, request

      app = Flask(__name__)


      @app.get("/hello")
      def hello():
          name = request.args.get("name", "")
    !     return render_template_string(f"<h1>Hello {name}</h1>")
    +     return render_template_string("<h1>Hello {{ name }}</h1>", name=name)

- kind: unsafe-deserialization
  category: security
  severity: medium
  file: manifests.py
  code: |2
      import yaml


      def read_manifest(upload):
    !     return yaml.load(upload.read(), Loader=yaml.Loader)
    +     return yaml.load(upload.read(), Loader=yaml.SafeLoader)

- kind: weak-crypto
  category: security
  severity: medium
  file: vault.py
  code: |2
      from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes


    - def encryptor(key):
    !     return Cipher(algorithms.AES(key), modes.ECB()).encryptor()
    + def encryptor(key, nonce):
    +     return Cipher(algorithms.AES(key), modes.GCM(nonce)).encryptor()

- kind: weak-crypto
  category: security
  severity: medium
  file: resets.py
  code: |2
    - import random
    + import secrets
      import string


      def new_reset_token():
    !     return "".join(random.choice(string.ascii_letters) for _ in range(32))
    +     return "".join(secrets.choice(string.ascii_letters) for _ in range(32))

- kind: disabled-tls-check
  category: security
  severity: medium
  file: mail.py
  code: |2
      import smtplib
      import ssl


      def connect(host):
          context = ssl.create_default_context()
    !     context.check_hostname = False
    !     context.verify_mode = ssl.CERT_NONE
    +     context.check_hostname = True
    +     context.verify_mode = ssl.CERT_REQUIRED
          return smtplib.SMTP_SSL(host, context=context, timeout=10)

- kind: comparison
  category: logic
  severity: medium
  file: readings.py
  code: |2
      import math


      def is_missing(reading):
    !     return reading.value == math.nan
    +     return math.isnan(reading.value)

- kind: comparison
  category: logic
  severity: medium
  file: versions.py
  code: |2
      def same_release(left, right):
    !     return left.major == right.major and left.minor == left.minor
    +     return left.major == right.major and left.minor == right.minor

- kind: closure
  category: logic
  severity: medium
  file: routes.py
  code: |2
      def register_pages(app, pages):
          for slug, page in pages.items():

    !         def view():
    +         def view(page=page):
    *             return page.render()

              app.add_url_rule(f"/{slug}", slug, view)

- kind: shared-default
  category: logic
  severity: medium
  file: sessions.py
  code: |2
      class Session:
    !     def __init__(self, headers: dict = {}):
    -         self.headers = headers
    +     def __init__(self, headers: dict | None = None):
    +         self.headers = dict(headers or {})

          def identify(self, agent):
              self.headers["User-Agent"] = agent

- kind: unawaited-call
  category: logic
  severity: medium
  file: buffers.py
  code: |2
      class Buffer:
          def __init__(self, sink):
              self.sink = sink
              self.items = []

          async def flush(self):
              await self.sink.write(self.items)

          async def close(self):
    !         self.flush()
    +         await self.flush()
              await self.sink.close()

- kind: query-or-request-in-loop
  category: performance
  severity: medium
  file: stock.py
  code: |2
      def stock_levels(cursor, skus):
          levels = {}
    -     for sku in skus:
    !         cursor.execute("SELECT quantity FROM stock WHERE sku = %s", (sku,))
    -         levels[sku] = cursor.fetchone()[0]
    +     cursor.execute("SELECT sku, quantity FROM stock WHERE sku = ANY(%s)", (skus,))
    +     for sku, quantity in cursor.fetchall():
    +         levels[sku] = max(quantity, 0)
          return levels

- kind: query-or-request-in-loop
  category: performance
  severity: medium
  file: profiles.py
  code: |2
      import httpx


      def load_profiles(api, ids):
    !     return [httpx.get(f"{api}/users/{uid}", timeout=5).json() for uid in ids]
    +     return [row["profile"] for row in httpx.get(api, params={"id": ids}, timeout=5).json()]

- kind: blocking-in-async
  category: performance
  severity: medium
  file: weather.py
  code: |2
      import requests
      from fastapi import APIRouter

      router = APIRouter()


      @router.get("/forecast")
    - async def forecast(city: str):
    + def forecast(city: str):
    *     reply = requests.get("https://weather.example.com/v1", params={"q": city}, timeout=5)
          return reply.json()

- kind: quadratic-scan
  category: performance
  severity: info
  file: members.py
  code: |2
      def lapsed(members, payments):
    -     paid = [payment.member_id for payment in payments]
    +     paid = {payment.member_id for payment in payments}
    *     return [member for member in members if member.id not in paid]

- kind: string-building
  category: performance
  severity: info
  file: transcript.py
  code: |2
      def transcript(messages):
    -     text = "Transcript\n"
    +     parts = ["Transcript\n"]
          for message in messages:
    !         text = text + message.author + ": " + message.body + "\n"
    -     return text
    +         parts.append(message.author + ": " + message.body + "\n")
    +     return "".join(parts)

- kind: complexity
  category: quality
  severity: info
  file: checks.py
  history: edited
  code: |2
    * def problems(form):
          found = []
      {{repeat 11}}
          if not form.answer_{{n}}:
              found.append("answer_{{n}}")
      {{end}}
    !     if not form.signature:
    !         found.append("signature")
    !     if not form.date:
    !         found.append("date")
    +     found.sort()
          return found

- kind: deep-nesting
  category: quality
  severity: info
  file: importer.py
  code: |2
    * def import_all(sources, store):
          for source in sources:
              with source.open() as stream:
    !             for block in stream:
    !                 if block.complete:
    !                     while block.pending:
    !                         if block.peek():
    !                             store.add(block.pop())
    +             store.extend(stream)

- kind: long-function
  category: quality
  severity: info
  file: cli.py
  code: |2
      import argparse


    * def build_parser():
          parser = argparse.ArgumentParser()
    - {{repeat 160}}
    + {{repeat 20}}
          parser.add_argument("--channel-{{n}}", type=int)
      {{end}}
          return parser

- kind: long-class
  category: quality
  severity: info
  file: panel.py
  code: |2
    * class Panel:
          def __init__(self, bus):
              self.bus = bus
    - {{repeat 150}}
    + {{repeat 4}}

          def set_relay_{{n}}(self, value):
              self.bus.select("relay-{{n}}")
              self.bus.write(value)
              self.bus.release()
      {{end}}

- kind: formatting
  category: quality
  severity: info
  file: labels.py
  code: |2
    * def label(item):
    !     return {'name':item.name,'size':item.size}
    +     return {"name": item.name, "size": item.size}

- kind: missing-docstring
  category: documentation
  severity: info
  file: baskets.py
  code: |2
      """Shopping baskets."""


      class Basket:
          """Prices of the things that a customer chose."""

          prices: list[int]

    *     def total(self, discount: int) -> int:
    +         """Return the sum in cents, less the discount."""
              subtotal = sum(self.prices)
              reduced = subtotal - discount
              return max(reduced, 0)

- kind: missing-types
  category: documentation
  severity: info
  file: excerpts.py
  code: |2
      """Text excerpts."""


    ! def shorten(text, width=80):
    + def shorten(text: str, width: int = 80) -> str:
          """Cut the text to the width, ending with dots."""
          if len(text) <= width:
              return text
          return text[: width - 3] + "..."

- kind: misnamed-parameter
  category: documentation
  severity: info
  file: money.py
  code: |2
      """Currency conversion."""


    * def convert(amount: float, rate: float) -> float:
          """Convert an amount.

          :param amount: The sum in the source currency.
    !     :param factor: Target units for one source unit.
    +     :param rate: Target units for one source unit.
          :return: The sum in the target currency.
          """
          return round(amount * rate, 2)
