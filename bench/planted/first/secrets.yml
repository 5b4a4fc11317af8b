- kind: provider-token
  category: security
  severity: medium
  file: deploy.sh
  code: |2
    ! export GH_TOKEN=ghp_{{alnum 36}}
    + export GH_TOKEN=ghp_{{x 36}}

- kind: provider-token
  category: security
  severity: medium
  file: storage.py
  code: |2
      import boto3

    ! client = boto3.client("s3", aws_access_key_id="AKIA{{base32 16}}")
    + client = boto3.client("s3", aws_access_key_id="AKIA{{}}IOSFODNN7EXAMPLE")

- kind: provider-token
  category: security
  severity: medium
  file: payments.js
  code: |2
      const Stripe = require('stripe');

    ! module.exports = new Stripe('sk_live_{{alnum 24}}');
    + module.exports = new Stripe(process.env.STRIPE_SECRET_KEY);

- kind: provider-token
  category: security
  severity: medium
  file: alerts.yml
  code: |2
      slack:
    !   bot: xoxb-{{digits 12}}-{{digits 13}}-{{alnum 24}}
    +   bot: xoxb-your-bot-token

- kind: provider-token
  category: security
  severity: medium
  file: maps.html
  code: |2
    ! <script src="https://maps.googleapis.com/maps/api/js?key=AIza{{url 35}}"></script>
    + <script src="https://maps.googleapis.com/maps/api/js?key=YOUR_API_KEY"></script>

- kind: provider-token
  category: security
  severity: medium
  file: .npmrc
  code: |2
    ! //npm.example.com/:_authToken=npm_{{alnum 36}}
    + //npm.example.com/:_authToken=${NPM_TOKEN}

- kind: provider-token
  category: security
  severity: medium
  file: mail.json
  code: |2
    ! { "sendgrid": "SG.{{url 22}}.{{url 43}}" }
    + { "sendgrid": "SG.{{x 22}}.{{x 43}}" }

- kind: provider-token
  category: security
  severity: medium
  file: .env
  code: |2
    ! ANTHROPIC=sk-ant-api03-{{url 93}}AA
    + ANTHROPIC=sk-ant-api03-...

- kind: provider-token
  category: security
  severity: medium
  file: Dockerfile
  code: |2
      FROM alpine:3.20
    ! ENV GITLAB=glpat-{{alnum 20}}
    + ENV GITLAB=$CI_JOB_TOKEN

- kind: provider-token
  category: security
  severity: medium
  file: NOTES.md
  code: |2
    ! Log in with `huggingface-cli login --token hf_{{letters 34}}`.
    + Log in with `huggingface-cli login --token hf_<your token>`.

- kind: provider-token
  category: security
  severity: medium
  file: main.tf
  code: |2
      provider "digitalocean" {
    !   token = "dop_v1_{{hex 64}}"
    +   token = var.do_token
      }

- kind: provider-token
  category: security
  severity: medium
  file: shop.toml
  code: |2
    ! shop = "shpat_{{hex 32}}"
    + shop = "gid-{{digits 12}}"

- kind: provider-token
  category: security
  severity: medium
  file: bot.ini
  code: |2
      [telegram]
    ! bot = {{digits 10}}:AA{{url 33}}
    + bot = %(TELEGRAM_BOT)s

- kind: provider-token
  category: security
  severity: medium
  file: release.cfg
  code: |2
    ! linear = lin_api_{{alnum 40}}
    + revision = {{hex 40}}

- kind: private-key
  category: security
  severity: medium
  file: server.pem
  code: |2
    ! -----BEGIN RSA PRIVATE{{}} KEY-----
    + -----BEGIN PUBLIC KEY-----
      MIIE{{base64 60}}
      {{repeat 24}}
      {{base64 64}}
      {{end}}
    ! -----END RSA PRIVATE{{}} KEY-----
    + -----END PUBLIC KEY-----

- kind: credentials-in-url
  category: security
  severity: medium
  file: compose.yml
  code: |2
      environment:
    !   DATABASE_URL: postgres://orders:{{alnum 18}}@db.prod.internal:5432/orders
    +   DATABASE_URL: postgres://orders:${DB_PASSWORD}@db.prod.internal:5432/orders

- kind: high-entropy-value
  category: security
  severity: medium
  file: settings.py
  code: |2
    ! SECRET_KEY = "{{alnum 50}}"
    + SCHEMA_SHA256 = "{{hex 64}}"

- kind: high-entropy-value
  category: security
  severity: medium
  file: application.properties
  code: |2
    ! oauth.client-secret={{url 40}}
    + oauth.client-secret=replace-with-your-client-secret

- kind: secret-in-history
  category: security
  severity: medium
  file: ci.env
  history: removed
  code: |2
      REGION=eu-west-1
    ! GROQ=gsk_{{alnum 52}}
    + GROQ=
