import { parseArgs } from 'node:util';

// npm run simulate -- [--seeds N] [--from SEED] [--moves N]
process.env.AWS_EC2_METADATA_DISABLED = 'true';
process.env.POWERTOOLS_LOG_LEVEL = 'SILENT';
const { startSimulatedDatabase } = await import('./database.ts');
const { RememberingTable } = await import('./remembering-table.ts');
const { simulate } = await import('./simulate.ts');

const number = (preset) => ({ type: 'string', default: String(preset) });
const { values } = parseArgs({ options: { seeds: number(100), from: number(1), moves: number(130) } });
const [seeds, from, moves] = [values.seeds, values.from, values.moves].map(Number);
if (![seeds, from, moves].every((value) => Number.isInteger(value) && value > 0)) {
  console.error('--seeds, --from and --moves each take a whole number above zero.');
  process.exit(2);
}

const database = startSimulatedDatabase();
const totals = {};
let failed = 0;
for (let seed = from; seed < from + seeds; seed += 1) {
  const { failures, counts } = await simulate(database, seed, { moves, TableKind: RememberingTable });
  for (const [what, count] of Object.entries(counts)) totals[what] = (totals[what] ?? 0) + count;
  if (failures.length > 0) failed += 1;
  for (const { invariant, detail } of failures.slice(0, 3))
    console.log(`Seed ${seed}, ${invariant}: ${detail}`);
  if ((seed - from + 1) % 100 === 0) console.log(`${seed - from + 1} seeds, ${failed} failed`);
}
await database.stop();
console.table(totals);
console.log(`${seeds - failed} of ${seeds} seeds held every invariant.`);
process.exit(failed > 0 ? 1 : 0);
