import { readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { Roles } from '#infra/local/roles.ts';
import { Template } from '#infra/local/template.ts';
import { lambdaBundle, lambdaNames } from '../../scripts/build/bundles.ts';

const template = new Template('dist/templates');
const roles = new Roles(template);

const uploads = `${template.one('AWS::S3::Bucket', (bucket) => 'CorsConfiguration' in bucket).id}.Arn/*`;

/** By the name of the SDK's package. One that is not here fails the test, so that a new service is not missed. */
const services = {
  'client-apigatewaymanagementapi': {
    prefix: 'execute-api',
    resource: `arn:aws:execute-api:local:000000000000:${template.one('AWS::ApiGatewayV2::Api', (api) => api.ProtocolType === 'WEBSOCKET').id}/live/POST/@connections/*`,
  },
  'client-s3': { prefix: 's3', resource: uploads },
  's3-presigned-post': { prefix: 's3', resource: uploads },
  's3-request-presigner': { prefix: 's3', resource: uploads },
  'client-dynamodb': { prefix: 'dynamodb', resource: 'TableCD117FA1.Arn' },
  'lib-dynamodb': { prefix: 'dynamodb', resource: 'TableCD117FA1.Arn' },
  'client-cognito-identity-provider': { prefix: 'cognito-idp', resource: 'AccountsPool5D126928.Arn' },
};

const otherNames = {
  PostToConnection: 'ManageConnections',
  HeadObject: 'GetObject',
  PresignedPost: 'PutObject',
  CopyObject: ['GetObject', 'PutObject'],
};

const actionsFor = (call) =>
  [otherNames[call] ?? call.replace(/^(Get|Put|Update|Delete|BatchGet|BatchWrite)$/, '$1Item')].flat();

/** Each call that a function's own code takes from the SDK, as `action on resource`. */
function callsIn(metafile) {
  const sources = Object.keys(metafile.inputs).filter((path) => !path.includes('node_modules'));
  const imports = sources.flatMap((path) => [
    ...readFileSync(path, 'utf8').matchAll(/(?:import|export) \{([^}]*)\} from '@aws-sdk\/([\w-]+)'/g),
  ]);
  return imports.flatMap(([, names, name]) => {
    const { prefix, resource } = services[name];
    const calls = [...names.matchAll(/(\w+)Command\b|\b(?:paginate|create(?=Presigned))(\w+)/g)];
    return calls
      .flatMap(([, command, paged]) => actionsFor(command ?? paged))
      .map((action) => `${prefix}:${action} on ${resource}`);
  });
}

describe.each(lambdaNames)('the %s function', async (name) => {
  const { metafile } = await build({ ...lambdaBundle(name), write: false, metafile: true });
  const role = template
    .one('AWS::Lambda::Function', ({ Handler }) => Handler === `${name}.handler`)
    .Role.replace('.Arn', '');

  test('is allowed each call that it makes, and nothing else but its own log', () => {
    const allowed = template
      .all('AWS::IAM::Policy')
      .filter(({ Roles }) => Roles.includes(role))
      .flatMap(({ PolicyDocument }) => PolicyDocument.Statement)
      .flatMap(({ Action, Resource }) => [Action].flat().map((action) => `${action} on ${Resource}`));
    const ownLog = /^logs:(CreateLogStream|PutLogEvents) on \w+Logs\w+\.Arn$/;
    expect(new Set(allowed.filter((grant) => !ownLog.test(grant)))).toEqual(new Set(callsIn(metafile)));
    expect(template.one('AWS::IAM::Role', ({ id }) => id === role)).not.toHaveProperty('ManagedPolicyArns');
  });

  test('makes no batch call, which DynamoDB could leave partly unprocessed', () => {
    expect(callsIn(metafile).filter((call) => call.startsWith('dynamodb:Batch'))).toEqual([]);
  });

  test('is held to its policy on one machine too', () => {
    const signed = `AWS4-HMAC-SHA256 Credential=${roles.issueKey(roles.actionsOf(role))}/20260101/local`;
    expect(roles.allows(signed, 'dynamodb:GetItem')).toBe(true);
    expect(roles.allows(signed, 'dynamodb:Scan')).toBe(false);
    expect(roles.allows('AWS4-HMAC-SHA256 Credential=other/20260101/local', 'dynamodb:GetItem')).toBe(false);
    expect(roles.allows(undefined, 'dynamodb:GetItem')).toBe(false);
  });

  test("bundles the pinned SDK, and loads no client but DynamoDB's at the start", () => {
    const atStart = new Set([`dist/functions/${name}/${name}.mjs`]);
    for (const file of atStart) {
      for (const { path, kind, external } of metafile.outputs[file].imports) {
        if (external) expect(path).not.toMatch(/^@/);
        else if (kind === 'import-statement') atStart.add(path);
      }
    }
    const inputs = [...atStart].flatMap((file) => Object.keys(metafile.outputs[file].inputs));
    const clients = inputs.flatMap((path) => path.match(/@aws-sdk\/client-[\w-]+/) ?? []);
    expect(new Set(clients)).toEqual(new Set(['@aws-sdk/client-dynamodb']));
  });
});
