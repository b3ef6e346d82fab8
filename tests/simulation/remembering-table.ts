import { readAll, Table } from '#functions/platform/table.ts';

/** A read that is repeated with no write to its partition in between gets the same answer, without asking again. */
export class RememberingTable extends Table {
  #answers = new Map();
  #plain;

  constructor(client, name) {
    super(client, name);
    this.#plain = new Table(client, name);
  }

  async #remembered(question, ask) {
    if (!this.#answers.has(question.pk)) this.#answers.set(question.pk, new Map());
    const answers = this.#answers.get(question.pk);
    const key = JSON.stringify(question);
    if (!answers.has(key)) answers.set(key, await ask());
    return structuredClone(answers.get(key));
  }

  async #written({ pk }, write) {
    const held = await write;
    if (held) this.#answers.delete(pk);
    return held;
  }

  get(key) {
    return this.#remembered(key, () => this.#plain.get(key));
  }

  async *range(range) {
    yield* await this.#remembered(range, () => readAll(this.#plain, range));
  }

  put(item, condition) {
    return this.#written(item, super.put(item, condition));
  }

  update(key, change) {
    return this.#written(key, super.update(key, change));
  }

  delete(key, condition) {
    return this.#written(key, super.delete(key, condition));
  }
}
