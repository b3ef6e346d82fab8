import { createHash, randomUUID } from 'node:crypto';
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { makePrivateFolder } from '../data-folder.ts';
import { readStoredFile, writeStoredFile } from '../stored-file.ts';

export type ObjectHeaders = Record<string, string>;

/** A bucket's objects on the disk: for each, its bytes and a record of its headers, which is written last. */
export class Objects {
  readonly #folder: string;

  constructor(folder: string) {
    this.#folder = folder;
    makePrivateFolder(folder);
    for (const name of readdirSync(folder)) if (name.endsWith('.draft')) rmSync(join(folder, name));
  }

  async put(key: string, body: Uint8Array, headers: ObjectHeaders): Promise<void> {
    const draft = join(this.#folder, `${randomUUID()}.draft`);
    await writeFile(draft, body, { flush: true });
    await rename(draft, this.#pathOf(key));
    const record = { key, headers: { ...headers, 'content-length': String(body.length) } };
    writeStoredFile(`${this.#pathOf(key)}.json`, record);
  }

  headersOf(key: string): ObjectHeaders | undefined {
    const record = `${this.#pathOf(key)}.json`;
    return existsSync(record) ? readStoredFile<{ headers: ObjectHeaders }>(record).headers : undefined;
  }

  bodyOf(key: string): Promise<Buffer<ArrayBuffer>> {
    return readFile(this.#pathOf(key));
  }

  async delete(key: string): Promise<void> {
    await rm(`${this.#pathOf(key)}.json`, { force: true });
    await rm(this.#pathOf(key), { force: true });
  }

  /** Hashed, so that no key can name a path. */
  #pathOf(key: string): string {
    return join(this.#folder, createHash('sha256').update(key).digest('hex'));
  }
}
