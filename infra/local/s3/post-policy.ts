import { createHash } from 'node:crypto';
import { Refusal } from './refusal.ts';

type Condition = Record<string, string> | [operator: string, string | number, string | number];

export interface PostedForm {
  /** By lower-case name. */
  fields: Map<string, string>;
  file: Uint8Array;
}

/** S3 reads the fields up to the file, and no further. */
export async function readForm(request: Request): Promise<PostedForm> {
  const fields = new Map<string, string>();
  for (const [given, value] of await request.formData().catch(() => [])) {
    const name = given.toLowerCase();
    if (name === 'file') return { fields, file: new Uint8Array(await new Blob([value]).arrayBuffer()) };
    if (typeof value !== 'string' || fields.has(name)) break;
    fields.set(name, value);
  }
  throw new Refusal('MalformedPOSTRequest', 'Send multipart form data: each field once, and then the file.');
}

/** Holds a form to its policy, whose signature the caller has checked. */
export function checkPolicy({ fields, file }: PostedForm, bucket: string, now: number): void {
  const policy: { expiration: string; conditions: Condition[] } = JSON.parse(
    Buffer.from(fields.get('policy') ?? '', 'base64').toString(),
  );
  if (!(now <= Date.parse(policy.expiration))) throw new Refusal('AccessDenied', 'Policy expired.');

  const covered = new Set(['policy', 'x-amz-signature']);
  for (const condition of policy.conditions) {
    const [operator, first, second] = Array.isArray(condition)
      ? condition
      : ['eq', ...Object.entries(condition).flat()];
    if (operator === 'content-length-range') {
      if (file.length < Number(first)) throw new Refusal('EntityTooSmall', 'The file is too small.');
      if (file.length > Number(second)) throw new Refusal('EntityTooLarge', 'The file is too large.');
      continue;
    }
    const name = String(first).replace(/^\$/, '').toLowerCase();
    const value = name === 'bucket' ? bucket : (fields.get(name) ?? '');
    const holds = operator === 'starts-with' ? value.startsWith(String(second)) : value === second;
    if (!holds) throw new Refusal('AccessDenied', 'Policy Condition failed.');
    covered.add(name);
  }
  if ([...fields.keys()].some((name) => !covered.has(name))) {
    throw new Refusal('AccessDenied', 'Extra input fields.');
  }
}

/** Of S3's algorithms, SHA-256 alone. */
export function checkChecksum({ fields, file }: PostedForm): void {
  const algorithm = fields.get('x-amz-checksum-algorithm');
  const checksum = fields.get('x-amz-checksum-sha256');
  if (algorithm !== undefined && (algorithm !== 'SHA256' || checksum === undefined)) {
    throw new Refusal('InvalidRequest', 'The form lacks the checksum of the algorithm that it names.');
  }
  if (checksum !== undefined && checksum !== createHash('sha256').update(file).digest('base64')) {
    throw new Refusal('BadDigest', 'The file does not match its checksum.');
  }
}
