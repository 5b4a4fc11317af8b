import { describe, expect, it } from 'vitest';
import { REPOSITORIES, selectRepositories } from '../../../bench/repos/manifest.js';

describe('the manifest', () => {
  it.each(['python', 'javascript'])('has 15 in %s, half of them applications', (language) => {
    const all = selectRepositories([language]);
    const applications = all.filter(({ kind }) => kind === 'application');
    expect(all.length).toBeGreaterThanOrEqual(15);
    expect(applications.length * 2).toBeGreaterThanOrEqual(all.length);
  });

  it('has ten in other languages, ten kept aside, five with a database and five monorepos', () => {
    expect(new Set(REPOSITORIES.map(({ name }) => name)).size).toBe(REPOSITORIES.length);
    expect(selectRepositories(['go', 'java', 'rust']).length).toBeGreaterThanOrEqual(10);
    expect(selectRepositories([], 'kept-aside')).toHaveLength(10);
    expect(REPOSITORIES.filter(({ database }) => database).length).toBeGreaterThanOrEqual(5);
    expect(REPOSITORIES.filter(({ monorepo }) => monorepo).length).toBeGreaterThanOrEqual(5);
  });
});

describe('selectRepositories', () => {
  it('takes a name with or without its owner, and never a part of one', () => {
    const names = selectRepositories(['flask', 'spf13/cobra', 'django']).map(({ name }) => name);
    expect(names).toEqual(['pallets/flask', 'spf13/cobra']);
  });

  it('gives none that is kept aside for the tuning set, even by name', () => {
    const keptAside = selectRepositories([], 'kept-aside').map(({ name }) => name);
    expect(selectRepositories(keptAside, 'tuning')).toEqual([]);
  });
});
