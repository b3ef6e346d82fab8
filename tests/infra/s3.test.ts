import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { DeleteObjectCommand, GetObjectCommand, HeadObjectCommand, S3Client } from '@aws-sdk/client-s3';
import { createPresignedPost } from '@aws-sdk/s3-presigned-post';
import { getSignedUrl } from '@aws-sdk/s3-request-presigner';
import { afterAll, afterEach, describe, expect, onTestFinished, test } from 'vitest';
import { downloadUrl, uploadForm } from '#functions/files/bucket.ts';
import { uploadBucket } from '#infra/local/services/upload-bucket.ts';
import { signRequest } from '#infra/local/signature.ts';
import { openMachine } from '#infra/local/stack.ts';
import { parseSettings } from '#infra/settings.ts';
import { downloadRoute, uploadRoute } from '#shared/api/files.ts';
import { fileLimits } from '#shared/notes/files.ts';
import { handout, postForm, startBucket } from '#tests/support/bucket.ts';
import { createDevice } from '#tests/support/devices.ts';
import { scratchFolder, scratchStack } from '#tests/support/scratch.ts';
import { haversack } from '#tests/support/stack.ts';
import { callRoute, createUser } from '#tests/support/users.ts';

const s3 = await startBucket();
afterAll(s3.stop);
afterEach(() => {
  s3.clock.ahead = 0;
});

const { name: Bucket, address, connection } = s3.bucket;
const client = new S3Client(connection);
const stranger = (credentials) =>
  new S3Client({ ...connection, credentials: { ...connection.credentials, ...credentials } });
const forBrowsers = (url) => url.replace(connection.endpoint, address);

async function formFor(Key, signer = client, more = {}) {
  const { url, fields } = await createPresignedPost(signer, {
    ...{ Bucket, Key, Expires: 60 },
    Fields: { 'Content-Type': 'image/png', ...more },
    Conditions: [['content-length-range', 2, 4]],
  });
  return { url: forBrowsers(url), fields };
}

const addressOf = async (Key, signer = client) =>
  forBrowsers(await getSignedUrl(signer, new GetObjectCommand({ Bucket, Key }), { expiresIn: 60 }));

const codeOf = async (reply) => (await (await reply).text()).match(/<Code>(\w+)/)?.[1];

describe('the stand-in for S3, through the SDK', () => {
  test('takes, describes, gives and deletes an object', async () => {
    const object = { Bucket, Key: 'one' };
    expect((await postForm(await formFor('one'), 'abc')).status).toBe(204);
    const head = await client.send(new HeadObjectCommand(object));
    expect(head).toMatchObject({ ContentLength: 3, ContentType: 'image/png' });
    expect(await (await fetch(await addressOf('one'))).text()).toBe('abc');

    for (const _twice of [1, 2]) await client.send(new DeleteObjectCommand(object));
    await expect(client.send(new HeadObjectCommand(object))).rejects.toMatchObject({
      $metadata: { httpStatusCode: 403 },
    });
  });

  test('holds a form to its signature, expiry and policy', async () => {
    const form = await formFor('two');
    const changed = (fields) => codeOf(postForm({ ...form, fields: { ...form.fields, ...fields } }, 'abc'));
    expect(await codeOf(postForm(form, 'a'))).toBe('EntityTooSmall');
    expect(await codeOf(postForm(form, 'abcde'))).toBe('EntityTooLarge');
    expect(await codeOf(postForm(form, new Uint8Array(fileLimits.bytes * 1.1)))).toBe('EntityTooLarge');
    expect(await changed({ key: 'other' })).toBe('AccessDenied');
    expect(await changed({ 'Content-Type': 'text/html' })).toBe('AccessDenied');
    expect(await changed({ 'Content-Disposition': 'inline' })).toBe('AccessDenied');
    expect(await changed({ 'content-type': 'text/html' })).toBe('MalformedPOSTRequest');
    expect(await changed({ Policy: btoa('{"conditions":[]}') })).toBe('SignatureDoesNotMatch');
    const signedBy = async (keys) => codeOf(postForm(await formFor('two', stranger(keys)), 'abc'));
    expect(await signedBy({ secretAccessKey: 'wrong' })).toBe('SignatureDoesNotMatch');
    expect(await signedBy({ accessKeyId: 'other' })).toBe('AccessDenied');
    expect(await codeOf(fetch(form.url, { method: 'POST', body: 'abc' }))).toBe('MalformedPOSTRequest');
    s3.clock.ahead = 62_000;
    expect(await codeOf(postForm(form, 'abc'))).toBe('AccessDenied');
    expect(s3.objectCount()).toBe(0);
  });

  test('holds a file to the checksum that its form names', async () => {
    const algorithm = { 'x-amz-checksum-algorithm': 'SHA256' };
    const checksum = { 'x-amz-checksum-sha256': createHash('sha256').update('abc').digest('base64') };
    const form = await formFor('four', client, { ...algorithm, ...checksum });
    expect(await codeOf(postForm(await formFor('four', client, algorithm), 'abc'))).toBe('InvalidRequest');
    expect(await codeOf(postForm(form, 'abd'))).toBe('BadDigest');
    expect((await postForm(form, 'abc')).status).toBe(204);
  });

  test('holds an address to its signature and expiry', async () => {
    await postForm(await formFor('three'), 'abc');
    const url = await addressOf('three');
    for (const wrong of [
      url.split('?')[0],
      url.replace('Expires=60', 'Expires=600'),
      (await addressOf('other')).replace('other', 'three'),
      await addressOf('three', stranger({ secretAccessKey: 'wrong' })),
    ]) {
      expect(await codeOf(fetch(wrong))).toBe('SignatureDoesNotMatch');
    }
    s3.clock.ahead = 62_000;
    expect(await codeOf(fetch(url))).toBe('AccessDenied');
  });
});

// Signing sends nothing. On AWS the bucket is in the host's name, and a role's keys come with a token.
describe.each(['us-east-1', 'eu-west-3'])('signed for a bucket in %s', (region) => {
  const host = `uploads.s3.${region}.amazonaws.com`;
  const credentials = { accessKeyId: 'test', secretAccessKey: 'test', sessionToken: 'a/b+c=' };
  const bucket = {
    name: 'uploads',
    address: `https://${host}`,
    connection: { region, credentials, ignoreConfiguredEndpointUrls: true },
  };
  const attachment = { objectKey: 'one', fileId: handout('Map').id, bytes: 15 };

  test("an address is good for the bucket's regional name, which the CSP allows", async () => {
    const { pathname, search, searchParams } = new URL(await downloadUrl(bucket, attachment));
    const given = (name) => searchParams.get(`X-Amz-${name}`);
    const request = { method: 'GET', target: pathname + search, headers: [['host', host]] };
    const scope = { payloadHash: 'UNSIGNED-PAYLOAD', date: given('Date'), credential: given('Credential') };
    expect(pathname).toBe('/one');
    expect(given('Signature')).toBe(signRequest(credentials.secretAccessKey, { ...request, ...scope }));
  });

  test("a form's policy fixes its size and each of its fields, as S3 requires", async () => {
    const { url, fields } = await uploadForm(bucket, attachment);
    const { Policy, 'X-Amz-Signature': _signature, ...covered } = fields;
    const [size, ...exact] = JSON.parse(atob(Policy)).conditions;
    expect(url).toBe(`https://${host}/`);
    expect(size).toEqual(['content-length-range', 15, 15]);
    expect(Object.assign({}, ...exact)).toEqual(covered);
    expect(covered).toMatchObject({
      'X-Amz-Security-Token': credentials.sessionToken,
      'x-amz-checksum-algorithm': 'SHA256',
      'x-amz-checksum-sha256': createHash('sha256').update(handout('Map').contents).digest('base64'),
    });
  });
});

describe('on one machine', () => {
  test("a role's key id, which a presigned address shows, opens no service without the secret", async () => {
    const options = { built: 'dist', data: scratchFolder(), settings: parseSettings({}) };
    const { machine, stop } = await openMachine(options);
    onTestFinished(stop);
    await uploadBucket(machine);
    const endpoint = machine.lambdas.environment.AWS_ENDPOINT_URL_S3;
    const { id } = machine.template.one('AWS::S3::Bucket', (bucket) => 'CorsConfiguration' in bucket);

    async function mayDelete(action, secretAccessKey) {
      const credentials = { accessKeyId: machine.roles.issueKey([action]), secretAccessKey };
      const caller = new S3Client({ ...connection, endpoint, credentials });
      const sent = caller.send(new DeleteObjectCommand({ Bucket: id, Key: 'one' }));
      return sent.then(Boolean, () => false).finally(() => caller.destroy());
    }
    expect(await mayDelete('s3:DeleteObject', machine.roles.secret)).toBe(true);
    expect(await mayDelete('s3:DeleteObject', 'local')).toBe(false);
    expect(await mayDelete('s3:GetObject', machine.roles.secret)).toBe(false);
  });

  test('a file goes through the front door, cannot run as a page, and is in a backup', async () => {
    const stack = await scratchStack();
    const { accessToken } = await createUser(stack);
    const send = (route, request) => callRoute(stack, route, request, accessToken);
    const file = handout('<script>alert(1)</script>');
    const device = createDevice({ send });
    const wanted = { space: 'personal', note: await device.create({ text: file.reference }), file: file.id };
    await device.sync();
    const { form } = (await send(uploadRoute, { ...wanted, bytes: file.contents.length })).body;
    expect((await postForm(form, file.contents, stack.url)).status).toBe(204);

    await stack.kill();
    const [backup, dataDir] = ['backup', 'data'].map((name) => join(scratchFolder(), name));
    expect(haversack('backup', backup, '--data', stack.dataDir).status).toBe(0);
    expect(haversack('restore', backup, '--data', dataDir).status).toBe(0);
    const restored = await scratchStack({ dataDir });
    const { url } = (await callRoute(restored, downloadRoute, wanted, accessToken)).body;
    const reply = await fetch(restored.url + url);
    expect(Buffer.from(await reply.arrayBuffer())).toEqual(file.contents);
    expect(Object.fromEntries(reply.headers)).toMatchObject({
      'content-type': 'application/pdf',
      'content-disposition': 'attachment',
      'content-security-policy': "sandbox; default-src 'none'",
      'x-content-type-options': 'nosniff',
      'cache-control': 'no-store',
    });
  });
});
