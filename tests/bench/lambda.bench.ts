import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { lambdaBundle, lambdaNames } from '../../scripts/build/bundles.ts';
import { percentile } from './percentile.ts';

const rounds = 31;
const env = {
  ...{ TABLE_NAME: 'table', BUCKET_NAME: 'bucket', BUCKET_ADDRESS: '/bucket', USER_POOL_ID: 'pool' },
  ...{ AWS_REGION: 'us-east-1', AWS_EC2_METADATA_DISABLED: 'true', AWS_ENDPOINT_URL: 'http://127.0.0.1:0' },
  AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
};

function millisecondsToLoad(file) {
  const script = `const start = performance.now(); await import('${pathToFileURL(file)}'); console.log(performance.now() - start);`;
  return Number(execFileSync(process.execPath, ['--input-type=module', '--eval', script], { env }));
}

export default async function bench() {
  const outdir = mkdtempSync(join(tmpdir(), 'haversack-'));
  const contents =
    "import { DynamoDBClient } from '@aws-sdk/client-dynamodb'; export const client = new DynamoDBClient();";
  await build({ ...lambdaBundle('bare'), entryPoints: [], stdin: { contents, resolveDir: '.' }, outdir });
  const files = [
    join(outdir, 'stdin.mjs'),
    ...lambdaNames.map((name) => resolve(`dist/functions/${name}/${name}.mjs`)),
  ];
  const times = Array.from({ length: rounds }, () => files.map(millisecondsToLoad));
  rmSync(outdir, { recursive: true });

  const [bare, ...medians] = files.map((_, index) =>
    percentile(
      times.map((round) => round[index]),
      0.5,
    ),
  );
  const method = `The time to import each bundle in a new Node process: medians of ${rounds} rounds, taken in turn. The bare bundle is built the same way, and only creates the DynamoDB client.`;
  return [
    { name: 'Lambda: the bare bundle initializes in', value: bare, unit: 'ms', method },
    ...lambdaNames.map((name, index) => ({
      name: `Lambda: ${name} beside it`,
      value: medians[index] / bare,
      unit: '×',
      target: { atMost: 1.5 },
      method,
    })),
  ];
}
