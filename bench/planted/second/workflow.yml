- kind: command-injection
  category: security
  severity: medium
  file: action.yml
  code: |2
      name: Reply
      description: Replies to a comment
      runs:
        using: composite
        steps:
          - uses: actions/github-script@v8
            with:
              script: |
    !           core.info(`${{ github.event.comment.body }}`)
    +           core.info(context.payload.comment.body)

- kind: broken-workflow
  category: logic
  severity: medium
  file: .github/workflows/test.yml
  code: |2
      on:
        push:
    !     branch: [main]
    +     branches: [main]
      jobs:
        test:
          runs-on: ubuntu-latest
          steps:
            - run: make test

- kind: broken-script
  category: logic
  severity: medium
  file: .github/workflows/lint.yml
  code: |2
      on: pull_request
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - run: |
                npx eslint \
    -             --max-warnings 0
    +             --max-warnings 0 \
    *             --cache src
