# Generated from src/config by `npm run docs`. Do not edit.
name: CodeCraft
description: Reviews a pull request by running it. Bugs come with a failing test, and
  fixes are pushed only once verified.
branding:
  icon: check-circle
  color: purple
inputs:
  github-token:
    description: The token that reads the pull request and posts the review.
    default: ${{ github.token }}
  push-token:
    description: A token to push fixes with, so that CI runs on them without manual approval.
  gemini-api-key:
    description: Review with Gemini.
  groq-api-key:
    description: Review with Groq.
  openai-api-key:
    description: Review with OpenAI, or with the server at `openai-base-url`.
  anthropic-api-key:
    description: Review with Claude.
  openai-base-url:
    description: An OpenAI-compatible server, such as DeepSeek, vLLM, Ollama or llama.cpp.
  sarif:
    description: Paths or globs of other tools' SARIF files in the workspace, whose results
      are posted with CodeCraft's findings.
  shard:
    description: The part of the work to do, such as `2/4`. The job saves its report and
      publishes nothing.
  reports:
    description: Files, folders or globs of the shards' JSON reports. The job merges them,
      verifies their fixes again, and publishes the result.
  repair-label:
    description: The label that a user with write access adds to an issue to request a repair.
      By default `codecraft`.
  mcp-config:
    description: The MCP servers and tools that a model may call while it explores the code
      for an issue, as JSON or the path of a JSON file.
  cache-dir:
    description: A folder outside the checkout in which to keep dependencies and model replies
      for later runs, in place of the runner's cache service.
  config:
    description: The path of the settings file in the base commit, in place of `.codecraft.yml`.
  agents:
    description: "The model reviewers to run. The scanners always run. Takes a list of any of
      `logic`, `security`, `quality`, `performance`, `documentation`. Default, unless
      `.codecraft.yml` sets it: all of them."
  model:
    description: "The model, as `provider/id`, or `none`. Further models, separated by commas,
      are fallbacks. Default, unless `.codecraft.yml` sets it: unset."
  depth:
    description: "`quick` makes one combined call in place of five reviewers. Takes one of
      `full`, `quick`. Default, unless `.codecraft.yml` sets it: `full`."
  cache:
    description: "Reuse model replies and installed dependencies from earlier runs. `repair`,
      `build` and `debug` never reuse replies. Takes `true` or `false`. Default, unless
      `.codecraft.yml` sets it: `true`."
  custom-prompt:
    description: "Extra instructions for the reviewers. Default, unless `.codecraft.yml` sets
      it: unset."
  ignore:
    description: "Globs of paths not to review. Takes a list. Default, unless `.codecraft.yml`
      sets it: empty."
  skip-drafts:
    description: "The Action skips draft pull requests. Takes `true` or `false`. Default,
      unless `.codecraft.yml` sets it: `true`."
  skip-labels:
    description: "The Action skips pull requests that have one of these labels. Takes a list.
      Default, unless `.codecraft.yml` sets it: `skip-codecraft`."
  severity:
    description: "The lowest severity to report. Takes one of `critical`, `high`, `medium`,
      `low`, `info`. Default, unless `.codecraft.yml` sets it: `info`."
  fail-on:
    description: "An unfixed finding of this severity or worse fails the run. Takes one of
      `critical`, `high`, `medium`, `low`, `info`, `none`. Default, unless
      `.codecraft.yml` sets it: `high`."
  fail-on-reviewed:
    description: "Let a model's finding fail the run even if no test or scanner confirms it.
      Takes `true` or `false`. Default, unless `.codecraft.yml` sets it: `false`."
  fail-on-incomplete:
    description: "Fail the Action when a stage that should have run could not. Takes `true` or
      `false`. Default, unless `.codecraft.yml` sets it: `false`."
  comment-severity:
    description: "The lowest severity that gets an inline comment. Takes one of `critical`,
      `high`, `medium`, `low`, `info`. Default, unless `.codecraft.yml` sets it:
      `medium`."
  max-comments:
    description: "The limit on inline comments. Takes a whole number from 0 to 50. Default,
      unless `.codecraft.yml` sets it: `10`."
  fix:
    description: "Push verified fixes, only suggest them, or make none. Takes one of `push`,
      `suggest`, `off`. Default, unless `.codecraft.yml` sets it: `push`."
  max-fix-rounds:
    description: "How many times to push fixes to one pull request, unless a user with write
      access asks for more. Takes a whole number from 0 up. Default, unless
      `.codecraft.yml` sets it: `3`."
  commit-tests:
    description: "Also push generated tests that pass and add coverage. Takes `true` or
      `false`. Default, unless `.codecraft.yml` sets it: `false`."
  allow-failing-tests:
    description: "Push a fix even if tests that already fail on the base still fail. Takes
      `true` or `false`. Default, unless `.codecraft.yml` sets it: `false`."
  setup-command:
    description: "A shell command that installs the root project, in place of the detected
      one. Default, unless `.codecraft.yml` sets it: unset."
  prepare-command:
    description: "A shell command that runs after the root project is installed and its
      services have started, such as a migration. Default, unless `.codecraft.yml` sets
      it: unset."
  test-command:
    description: "A shell command that runs the root project's tests, and reports JUnit XML or
      TAP. Default, unless `.codecraft.yml` sets it: unset."
  test-report:
    description: "A glob of the files that `test-command` writes. Default, unless
      `.codecraft.yml` sets it: unset."
  test-env:
    description: "The environment variables of tests: a name passes on its value, and in the
      file `NAME: value` sets one. Takes a list. Default, unless `.codecraft.yml` sets it:
      empty."
  services:
    description: "The servers to start for tests, such as `postgres:16`, in place of the
      detected ones. `[]` starts none. Takes a list of at most 8. Default, unless
      `.codecraft.yml` sets it: unset."
  versions:
    description: "The versions of tools, such as `python: 3.12`, in place of the detected
      ones. Takes a mapping of `python`, `node`, `bun`, `go`, `java`, `maven`, `gradle`,
      `rust`. Default, unless `.codecraft.yml` sets it: unset."
  system-packages:
    description: "Libraries and programs to add to the sandbox, by their Debian names, such as
      `libpq-dev`. Takes a list. Default, unless `.codecraft.yml` sets it: unset."
  wheelhouse:
    description: "A folder of wheels to install from, in place of any package index. Default,
      unless `.codecraft.yml` sets it: unset."
  test-network:
    description: "Let tests connect to other machines. Takes `true` or `false`. Default,
      unless `.codecraft.yml` sets it: `false`."
  skip-checks:
    description: "The project's own type and migration checks that are not to be run. Takes a
      list of any of `tsc`, `mypy`, `pyright`, `ty`, `go-vet`, `django-migrations`,
      `alembic-migrations`. Default, unless `.codecraft.yml` sets it: empty."
  compare:
    description: "Run the base and the head on the same generated inputs. `auto` does so only
      in the sandbox, with `test-network` off. Takes one of `auto`, `on`, `off`. Default,
      unless `.codecraft.yml` sets it: `auto`."
  compare-seconds:
    description: "How long to search for inputs on which the base and the head differ.
      Variants of Python tests get twice as long, and those of JavaScript tests a quarter
      longer. Takes a number above 0. Default, unless `.codecraft.yml` sets it: `20`."
  mutation-seconds:
    description: "How long to break changed lines and see whether the tests notice. 0 turns it
      off. Takes a number from 0 up. Default, unless `.codecraft.yml` sets it: `30`."
  rehearse:
    description: "Also package, install and start each package that a change affects. Takes
      `true` or `false`. Default, unless `.codecraft.yml` sets it: `false`."
  start-command:
    description: "A shell command that starts the installed package in a rehearsal. It gets a
      free `$PORT`. Default, unless `.codecraft.yml` sets it: unset."
  health-path:
    description: "Marks the package as a service, which must answer a GET of this path on
      `$PORT`. Default, unless `.codecraft.yml` sets it: unset."
  max-request-tokens:
    description: "The token limit of one model request. For Groq the default is its free
      plan's 8,000. Takes a whole number from 4000 up. Default, unless `.codecraft.yml`
      sets it: unset."
  max-test-seconds:
    description: "The time limit for one test, in seconds. A test that takes longer counts as
      hanging. Takes a number above 0. Default, unless `.codecraft.yml` sets it: `60`."
  max-minutes:
    description: "The time budget of a run. Takes a number above 0, up to 360. Default, unless
      `.codecraft.yml` sets it: `15`."
  max-disk-gb:
    description: "The disk space limit, in GiB, for installs and tests in the sandbox. Takes a
      number above 0. Default, unless `.codecraft.yml` sets it: `20`."
  max-tokens:
    description: "The token budget of a run, for all agents and retries together. Takes a
      whole number above 0. Default, unless `.codecraft.yml` sets it: `300000`."
outputs:
  status:
    description: "`clean`, `findings`, `incomplete` or `skipped`."
  score:
    description: The change's score from 0 to 100. Empty if nothing was checked, or if tests
      should have run and none did.
  findings:
    description: The number of findings.
  critical:
    description: The number of findings of `critical` severity.
  high:
    description: The number of findings of `high` severity.
  medium:
    description: The number of findings of `medium` severity.
  low:
    description: The number of findings of `low` severity.
  info:
    description: The number of findings of `info` severity.
  fix-commit:
    description: The last commit that was pushed. Empty when none was.
  repair:
    description: "For an issue: `verified`, `unverified`, `located` or `failed`."
  repair-score:
    description: The patch's score from 0 to 1. Empty when there is no patch.
  pull-request:
    description: The URL of an issue's draft pull request, if it has one.
  report-json:
    description: The path of the report as JSON.
  report-markdown:
    description: The path of the report as Markdown.
  report-sarif:
    description: The path of the report as SARIF 2.1.0.
runs:
  using: docker
  image: Dockerfile
  args:
    - action
