import { expect, it } from 'vitest';
import { ownCargoOptions } from '../../../src/toolchains/cargo/recipe.js';
import { findProjects } from '../../../src/toolchains/discovery/find-projects.js';
import { affectedProjects } from '../../../src/toolchains/discovery/ownership.js';
import { snapshotOf } from '../../support/change.js';
import type { Files } from '../../support/directory.js';
import { versionsIn, withTestCommands } from '../manifest-recipe.js';

const TESTED = '#[test]\nfn works() {}\n';
const EXTENSION = '[package]\n[lib]\ncrate-type = ["cdylib"]\n[dependencies]\npyo3 = "0.22"\n';
const PYTHON = { 'pyproject.toml': '[project]\nname = "shop"\n', 'tests/test_shop.py': '' };

async function affectedBy(path: string, files: Files): Promise<string[]> {
  const projects = await findProjects(await snapshotOf(files), []);
  return affectedProjects(projects, [path]).map(({ id }) => id);
}

it('takes a workspace as one project, which a crate outside it can affect', async () => {
  const files = {
    'app/Cargo.toml': '[workspace]\nmembers = ["crates/*"]\n',
    'app/crates/cart/Cargo.toml': '[package]\n[dependencies]\ntax = { path = "../../../tax" }\n',
    'app/crates/cart/src/lib.rs': TESTED,
    'app/fuzz/Cargo.toml': '[package]\n[workspace]\n',
    'tax/Cargo.toml': 'not [toml',
  };

  expect(await affectedBy('tax/src/lib.rs', files)).toEqual(['cargo:app', 'cargo:tax']);
  expect(await affectedBy('app/fuzz/a.rs', files)).toEqual(['cargo:app']);
});

it('leaves an extension module to its host, and tests the host of any other crate too', async () => {
  const module = { ...PYTHON, 'Cargo.toml': EXTENSION, 'src/lib.rs': TESTED };
  const withCore = {
    ...module,
    'Cargo.toml': `${EXTENSION}core.path = "core"\n[workspace]\n`,
    'core/Cargo.toml': '[package]\n',
    'core/src/lib.rs': TESTED,
  };

  expect(await affectedBy('src/lib.rs', module)).toEqual(['python:']);
  expect(await affectedBy('core/src/lib.rs', withCore)).toEqual(['python:', 'cargo:']);
  expect(await affectedBy('shop.py', withCore)).toEqual(['python:']);
});

it('needs the newest Rust that any member or edition does', async () => {
  const versions = await versionsIn({
    'Cargo.toml': '\uFEFF[workspace]\r\nmembers = ["a"]\r\npackage.rust-version = "1.70"\r\n',
    'a/Cargo.toml': '[package]\nedition = "2024"\nrust-version.workspace = true\n',
  });

  expect(versions).toEqual(['rust >=1.85.0!']);
});

it("takes the features from the project's command for its whole workspace", () => {
  const request = withTestCommands(
    'cargo +nightly test --features unstable',
    'cargo test --no-default-features',
    'cargo test -p cart --features own',
    'cargo nextest run --workspace --exclude gui -F serde,std -- --test-threads 1',
  );

  expect(ownCargoOptions(request)).toEqual({
    features: ['--features=serde,std'],
    excluded: ['gui'],
    threads: '1',
  });
});
