import { InvalidArgumentError, Option } from 'commander';

export function jobsOption(): Option {
  return new Option('--jobs <number>', 'how many runs at once; each needs a core')
    .argParser(parseJobs)
    .default(1);
}

function parseJobs(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number from 1 up.');
  return Number(text);
}
