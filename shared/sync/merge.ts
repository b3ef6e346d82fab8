import { toUint8Array } from 'js-base64';
import type { NoteHead, WholeNote } from '#shared/api/sync.ts';
import { documentFrom, mergeInto, stateOf } from '#shared/notes/document.ts';
import type { Ledger } from './ledger.ts';
import type { NoteRecord } from './storage.ts';

/** An erased note stays erased, and a note in one space can never reach into another's by taking its id. */
export const isClosedTo = (spaceId: string, record: NoteRecord | undefined) =>
  record !== undefined && (record.spaceId !== spaceId || record.erasedAt !== undefined);

export const newer = ({ server }: NoteRecord, head: NoteHead) =>
  server && server.head.seq > head.seq ? server.head : head;

export async function takeWhole(
  ledger: Ledger,
  spaceId: string,
  note: WholeNote,
  record: NoteRecord | undefined,
) {
  const { head, content } = note;
  const state = toUint8Array(note.state);
  if (!record) {
    const { id, createdAt } = head;
    const generation = ledger.world.newId();
    await ledger.save({ id, spaceId, generation, createdAt, server: { head, state }, pending: [] }, content);
  } else if (!isClosedTo(spaceId, record)) {
    // Merged, as another tab may have had a later edit of ours acknowledged meanwhile.
    const doc = documentFrom(state);
    mergeInto(doc, record.server?.state, []);
    // A note is stranded only while the server seems never to have taken it.
    await ledger.save({
      ...record,
      stranded: undefined,
      server: { head: newer(record, head), state: stateOf(doc) },
    });
  }
}
