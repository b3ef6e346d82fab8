import { afterAll, expect, test } from 'vitest';
import { authorOnly, everyone } from '#shared/notes/audience.ts';
import { rescuedField } from '#shared/notes/note.ts';
import { startApi } from '#tests/support/api.ts';
import { createUserDevice, syncInTurn } from '#tests/support/campaign.ts';

const api = await startApi();
afterAll(() => api.stop());

test('seed 961: a rescued note is not stranded by a refusal, if the server took it and the reply was lost', async () => {
  const phone = createUserDevice(api);
  const laptop = phone.another();
  await syncInTurn(phone, laptop);
  const id = await phone.create({
    text: 'Rescued.',
    audience: authorOnly,
    fields: { [rescuedField]: 'hidden' },
  });
  await phone.syncUnanswered();
  await laptop.sync();
  await laptop.setAudience([id], everyone);
  await laptop.sync();

  await phone.append(id, ' And more.');
  await syncInTurn(phone, laptop, phone);
  expect(await phone.storage.countUnsent()).toEqual({ waiting: 0, stranded: 0 });
  expect((await laptop.rows()).map(({ text }) => text.trim()).sort()).toEqual(['And more.', 'Rescued.']);
});
