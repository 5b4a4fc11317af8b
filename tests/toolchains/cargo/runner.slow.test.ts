import { expect, it } from 'vitest';
import { newSource } from '../../../src/core/text/source.js';
import { probesOn, withProbes } from '../../../src/prove/probes/insert-probes.js';
import { failureOf, outcomes, runnerFor, write } from '../project.js';

const timeoutMs = 400_000;

const PRICES = `/// \`\`\`
/// assert_eq!(shop::prices::price(1), 2);
/// \`\`\`
pub fn price(size: u8) -> u8 {
    match size {
        1 => 2,
        _ => 0,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn costs() { assert_eq!(super::price(1), 2); }
    #[test]
    fn is_wrong() { assert!(super::price(1) == 3, "too cheap"); }
    #[test]
    #[should_panic]
    fn panics() { panic!() }
}
`;

const FILES = {
  '.github/workflows/ci.yml':
    'on: push\njobs:\n  test:\n    runs-on: ubuntu-latest\n    steps:\n      - run: cargo test --features tax\n',
  'Cargo.toml': `[package]
name = "shop"
version = "0.1.0"
edition = "2021"
[features]
tax = []
gui = []
[[test]]
name = "gui"
required-features = ["gui"]
[[test]]
name = "own"
harness = false
`,
  'src/lib.rs': 'pub mod prices;\n#[cfg(feature = "tax")]\n#[path = "vat.rs"]\nmod tax;\n',
  'src/prices.rs': PRICES,
  'src/vat.rs': '#[test]\nfn adds() {}\n',
  'examples/demo.rs': 'fn main() {}\n',
  'tests/gui.rs': '#[test]\nfn opens() {}\n',
  'tests/own.rs': 'fn main() {}\n',
};

const USUAL = {
  'src/prices.rs::tests::costs': 'passed',
  'src/prices.rs::tests::is_wrong': 'assertion',
  'src/prices.rs::tests::panics': 'passed',
  'src/prices.rs::doctests::prices.price[1]': 'passed',
  'src/vat.rs::adds': 'passed',
  'tests/own.rs': 'passed',
};

const STOPS = `#[test] fn a_fails() { panic!("early") }
#[test] fn b_aborts() { std::process::abort() }
#[test] fn c_hangs() { loop { std::thread::park() } }
#[test] fn d_exits() { std::process::exit(0) }
#[test] fn e_passes() {}
`;

it('runs every kind of Rust test, and goes on after each way of stopping', {
  timeout: 480_000,
}, async () => {
  const runner = await runnerFor(FILES, { timeoutMs });
  const overlay = [
    write('tests/stops.rs', STOPS),
    write('tests/broken.rs', '#[test]\nfn a() { missing() }\n'),
    write('examples/demo.rs', 'fn main() { 1 }\n'),
  ];

  const run = await runner.run({ overlay, perTestTimeoutMs: 4000, timeoutMs });

  expect(outcomes(run), run.output).toEqual({
    ...USUAL,
    'examples/demo.rs': 'build',
    'tests/broken.rs': 'build',
    'tests/stops.rs::a_fails': 'assertion',
    'tests/stops.rs::b_aborts': 'crash',
    'tests/stops.rs::c_hangs': 'hang',
    'tests/stops.rs::d_exits': 'crash',
    'tests/stops.rs::e_passes': 'passed',
  });
  expect(run.ending).toBe('finished');
  expect(failureOf(run, 'is_wrong')).toMatchObject({
    message: 'too cheap',
    frames: [{ line: 16 }],
  });
  expect(failureOf(run, 'broken.rs')).toMatchObject({
    message: expect.stringContaining('cannot find function `missing`'),
    frames: [{ path: 'tests/broken.rs', line: 2 }],
  });

  const source = newSource('src/prices.rs', PRICES);
  const select = ['src/prices.rs::tests::costs', 'tests/gui.rs'];
  const withProbeOn = async (line: number) => {
    const { text } = withProbes(source, await probesOn(source, [line]));
    return outcomes(await runner.run({ overlay: [write(source.path, text)], select, timeoutMs }));
  };
  expect(await withProbeOn(7)).toEqual({ 'src/prices.rs::tests::costs': 'passed' });
  expect(await withProbeOn(6)).toEqual({ 'src/prices.rs::tests::costs': 'exception' });
  // The file is now older than the last build.
  expect(outcomes(await runner.run({ timeoutMs }))).toEqual(USUAL);
});
