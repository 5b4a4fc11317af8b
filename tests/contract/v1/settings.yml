version: 1
fail-on: medium
fix: suggest
ignore: ["migrations/**"]
agents: [logic, security]
rehearse: true
health-path: /health
projects:
  - path: web
    test-command: npm run test:junit
    test-report: junit.xml
