import { afterAll, expect, test } from 'vitest';
import { startApi } from '#tests/support/api.ts';
import { startCampaign } from '#tests/support/campaign.ts';

const api = await startApi();
afterAll(() => api.stop());

test('a large page is written in parts, and a device that stops between two goes on from there', async () => {
  const { campaign: spaceId, gm } = await startCampaign(api);
  const texts = Array.from({ length: 450 }, (_, at) => `${at} ${'fog '.repeat(200)}`);
  await gm.createNotes(texts.map((text) => ({ spaceId, kind: 'note', text })));
  await gm.sync();

  const written = [];
  const stopping = gm.another({
    onChanges({ rows }) {
      if (rows.size > 0) written.push(rows.size);
      if (written.length === 2) throw new Error('The tab was closed.');
    },
  });
  await expect(stopping.sync()).rejects.toThrow('closed');
  expect(written[1]).toBe(200);
  expect((await stopping.rows()).length).toBeLessThan(texts.length);

  const again = gm.another({ disk: stopping.disk });
  await again.sync();
  expect(await again.rows()).toEqual(await gm.rows());
});
