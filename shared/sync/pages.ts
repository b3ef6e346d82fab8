import { type Page, pageRoute } from '#shared/api/sync.ts';
import type { Ledger } from './ledger.ts';
import { type Link, takeReply } from './link.ts';
import { takeWhole } from './merge.ts';
import { isBeingErased } from './record.ts';
import { dropNote } from './rescue.ts';
import type { SpaceRecord } from './storage.ts';

/** The space stays on the device's list meanwhile: otherwise nothing would ask about it if the user were removed. */
export const startAfresh = (ledger: Ledger, { id, roster }: Pick<SpaceRecord, 'id' | 'roster'>) =>
  ledger.putSpace({ id, roster, cursor: 0, pagedTo: '' });

/** Syncs a space from scratch, or goes on with that. Answers whether its log must now be pulled. */
export async function pageThrough(link: Link, id: string): Promise<boolean> {
  for (;;) {
    const { epoch, space } = await link.read(async (store) => ({
      epoch: await store.epoch(),
      space: await store.space(id),
    }));
    if (space && space.pagedTo === undefined) return true;
    const { page, epoch: received } = await link.call(pageRoute, {
      epoch,
      space: id,
      after: space?.pagedTo || undefined,
    });
    let expected = space;
    for (const part of page && space?.pagedTo ? partsOf(page) : [page]) {
      let [erased, fresh] = [false, false];
      const taken = await takeReply(link, { sent: epoch, received }, async (ledger) => {
        const [held, campaign] = [await ledger.store.space(id), await ledger.store.note(id)];
        erased = campaign?.spaceId === id && (isBeingErased(campaign) || campaign.erasedAt !== undefined);
        fresh = held?.pagedTo === expected?.pagedTo && held?.cursor === expected?.cursor;
        if (erased) ledger.deleteSpace(id);
        else if (part && fresh) await takePage(ledger, id, expected, part);
      });
      if (!taken) return true;
      if (erased) return false;
      if (!part) return space !== undefined;
      if (!fresh) break;
      expected &&= { ...expected, pagedTo: part.last };
    }
  }
}

/** Opening or saving a note waits for no more than this many to be written. */
const notesAtOnce = 200;

/** After the first, a page's notes are in order of id, so each part is a page that the server might have sent. */
function partsOf(page: Page): Page[] {
  if (page.notes.length <= notesAtOnce) return [page];
  const notes = page.notes.slice(0, notesAtOnce);
  const rest = { ...page, notes: page.notes.slice(notesAtOnce) };
  return [{ ...page, notes, last: notes.at(-1)?.head.id }, ...partsOf(rest)];
}

async function takePage(
  ledger: Ledger,
  id: string,
  space: SpaceRecord | undefined,
  page: Page,
): Promise<void> {
  const sent = new Set(page.notes.map(({ head }) => head.id));
  for (const record of await ledger.store.notesIn(id, { after: space?.pagedTo, last: page.last })) {
    const left = record.server && !sent.has(record.id) && record.server.head.seq <= page.head;
    if (left) await dropNote(ledger, record, 'hidden');
  }
  const records = await Promise.all(page.notes.map(({ head }) => ledger.store.note(head.id)));
  for (const [index, note] of page.notes.entries()) await takeWhole(ledger, id, note, records[index]);
  // The log is pulled from the first page's head, which covers all that changed behind the pages.
  ledger.putSpace({
    id,
    cursor: space?.pagedTo ? space.cursor : page.head,
    roster: page.roster,
    pagedTo: page.last,
  });
}
