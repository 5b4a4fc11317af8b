- kind: command-injection
  category: security
  severity: medium
  file: .github/workflows/triage.yml
  code: |2
      on: issues
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
    !       - run: echo "New issue ${{ github.event.issue.title }}"
    +       - run: echo "New issue $TITLE"
    +         env:
    +           TITLE: ${{ github.event.issue.title }}

- kind: broken-workflow
  category: logic
  severity: medium
  file: .github/workflows/release.yml
  code: |2
      on: push
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - id: version
              run: echo "tag=$(git describe)" >> "$GITHUB_OUTPUT"
            - run: ./publish "$TAG"
              env:
    !           TAG: ${{ steps.get-version.outputs.tag }}
    +           TAG: ${{ steps.version.outputs.tag }}

- kind: broken-workflow
  category: logic
  severity: medium
  file: .github/workflows/deploy.yml
  code: |2
      on: push
      jobs:
        main:
          runs-on: ubuntu-latest
          steps:
            - run: ./deploy
    !         if: ${{ github.ref_name }} == 'main'
    +         if: github.ref_name == 'main'
