import { defineConfig } from 'vitest/config';
import { everyTest } from '../../vitest.config.ts';

/** These make the other tests' calls many times over, and moto is slow. `--mode thorough` runs them too. */
const repetitive = [
  'tests/functions/roles/*',
  'tests/functions/campaigns/joining.test.ts',
  'tests/functions/files/files.test.ts',
  'tests/functions/history.test.ts',
  'tests/functions/scores/{boards,crashes}.test.ts',
  'tests/functions/sync/{devices,faults,many-pages,secrets}.test.ts',
];

/** A second opinion: the handlers' tests, and the app's calls to Cognito, against another imitation of AWS. */
export default defineConfig(({ mode }) => ({
  ...everyTest,
  test: {
    ...everyTest.test,
    include: ['tests/functions/**/*.test.ts', 'tests/moto/*.moto.ts'],
    exclude: mode === 'thorough' ? [] : repetitive,
    globalSetup: 'tests/moto/server.ts',
    // moto is one Python process, so more would only queue.
    maxWorkers: 1,
  },
}));
