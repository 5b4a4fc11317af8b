- kind: provider-token
  category: security
  severity: medium
  file: release.yml
  code: |2
      env:
    !   GH: github_pat_11{{alnum 20}}_{{alnum 59}}
    +   GH: ${{ secrets.RELEASE_PAT }}

- kind: provider-token
  category: security
  severity: medium
  file: assistant.py
  code: |2
    + import os
    +
      from openai import OpenAI

      client = OpenAI(
    !     api_key="sk-proj-{{url 74}}T3Blbk{{}}FJ{{url 74}}",
    +     api_key=os.environ["OPENAI_API_KEY"],
      )

- kind: provider-token
  category: security
  severity: medium
  file: notify.sh
  code: |2
    ! curl -d @note.json https://hooks.slack.com/services/T{{base32 10}}/B{{base32 10}}/{{alnum 24}}
    + curl -d @note.json https://hooks.slack.com/services/T00000000/B00000000/{{x 24}}

- kind: provider-token
  category: security
  severity: medium
  file: .pypirc
  code: |2
      [pypi]
      username = __token__
    ! password = pypi-AgEIcHlw{{}}aS5vcmc{{url 150}}
    + password = <your upload token>

- kind: provider-token
  category: security
  severity: medium
  file: credentials
  code: |2
      [default]
    ! aws_secret_access_key = {{base64 40}}
    + aws_secret_access_key = wJalrXUtnFEMI/K7MDENG/{{}}bPxRfiCYEXAMPLEKEY

- kind: provider-token
  category: security
  severity: medium
  file: sms.json
  code: |2
    ! { "twilio": "SK{{hex 32}}" }
    + { "etag": "{{hex 32}}" }

- kind: provider-token
  category: security
  severity: medium
  file: newsletter.ts
  code: |2
      import mailchimp from '@mailchimp/mailchimp_marketing';

    ! mailchimp.setConfig({ apiKey: '{{hex 32}}-us14' });
    + mailchimp.setConfig({ apiKey: '{{x 32}}-us14' });

- kind: provider-token
  category: security
  severity: medium
  file: login.sh
  code: |2
    ! echo dckr_pat_{{url 27}} | docker login -u builds --password-stdin
    + echo "$DOCKER_PAT" | docker login -u builds --password-stdin

- kind: provider-token
  category: security
  severity: medium
  file: workspace.cfg
  code: |2
    ! databricks = dapi{{hex 32}}
    + databricks = dapi{{x 32}}

- kind: provider-token
  category: security
  severity: medium
  file: .env.production
  code: |2
    ! GOOGLE_OAUTH=GOCSPX-{{url 28}}
    + GOOGLE_OAUTH=GOCSPX-your-secret-here

- kind: provider-token
  category: security
  severity: medium
  file: blob.xml
  code: |2
    ! <add name="blobs" value="AccountName=media;AccountKey={{base64 86}}==;EndpointSuffix=core.windows.net" />
    + <add name="blobs" value="AccountName=media;AccountKey=$(BlobKey);EndpointSuffix=core.windows.net" />

- kind: provider-token
  category: security
  severity: medium
  file: Makefile
  code: |2
    ! VAULT := hvs.{{url 95}}
    + VAULT := $(shell cat ~/.vault-token)

- kind: provider-token
  category: security
  severity: medium
  file: dashboards.toml
  code: |2
    ! grafana = "glsa_{{alnum 32}}_{{hex 8}}"
    + integrity = "sha512-{{base64 86}}=="

- kind: provider-token
  category: security
  severity: medium
  file: README.md
  code: |2
    ! Send the header `X-Api-Key: PMAK-{{hex 24}}-{{hex 34}}`.
    + Send the header `X-Api-Key: PMAK-{{x 24}}-{{x 34}}`.

- kind: private-key
  category: security
  severity: medium
  file: deploy.yaml
  code: |2
      identity: |
    !   -----BEGIN OPENSSH PRIVATE{{}} KEY-----
    +   -----BEGIN CERTIFICATE-----
      {{repeat 6}}
        {{base64 70}}
      {{end}}
    !   -----END OPENSSH PRIVATE{{}} KEY-----
    +   -----END CERTIFICATE-----

- kind: credentials-in-url
  category: security
  severity: medium
  file: mongo.js
  code: |2
      const mongoose = require('mongoose');

    ! module.exports = mongoose.createConnection('mongodb+srv://app:{{alnum 16}}@cluster0.k3d9a.mongodb.net/app');
    + module.exports = mongoose.createConnection('mongodb+srv://app:<password>@cluster0.k3d9a.mongodb.net/app');

- kind: high-entropy-value
  category: security
  severity: medium
  file: hooks.go
  code: |2
      package hooks

    ! const webhookSecret = "{{hex 48}}"
    + const archiveChecksum = "{{hex 64}}"

- kind: high-entropy-value
  category: security
  severity: medium
  file: Database.java
  code: |2
      class Database {
    !     static final String DB_PASSWORD = "{{alnum 24}}";
    +     static final String DB_PASSWORD = System.getenv("DB_PASSWORD");
      }

- kind: secret-in-history
  category: security
  severity: medium
  file: billing.yml
  history: removed
  code: |2
      currency: eur
    ! stripe: rk_live_{{alnum 99}}
    + stripe: ${STRIPE_KEY}
