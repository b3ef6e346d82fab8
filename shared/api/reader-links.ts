import * as z from 'zod/mini';
import { campaignIdSchema } from './campaigns.ts';
import type { Route } from './route.ts';
import { fieldsSchema, idSchema } from './sync.ts';

/** All that follows the `#` of a reader's link. */
export const linkKeySchema = z.string().check(z.maxLength(200));

const space = campaignIdSchema;
const link = z.object({ key: z.string(), note: z.optional(idSchema), by: z.string(), createdAt: z.int() });

/** With no `note`, it is for the whole campaign. `parts` are a character's texts, each shown while it is for everyone. */
export const createLinkRoute = {
  method: 'POST',
  path: '/api/reader-links',
  access: 'user',
  request: z.object({
    space,
    note: z.optional(idSchema),
    parts: z.optional(z.array(idSchema).check(z.maxLength(16))),
  }),
  reply: link,
} as const satisfies Route;

/** A GM gets all of the campaign's links, and anyone else their own. */
export const listLinksRoute = {
  method: 'GET',
  path: '/api/reader-links',
  access: 'user',
  request: z.object({ space }),
  reply: z.object({ links: z.array(link) }),
} as const satisfies Route;

export const revokeLinkRoute = {
  method: 'POST',
  path: '/api/reader-links/revoke',
  access: 'user',
  request: z.object({ key: linkKeySchema }),
  reply: z.object({}),
} as const satisfies Route;

/** Only the words as they stand: no document, no history, and nothing of who wrote them. */
const publishedNote = z.object({
  id: idSchema,
  createdAt: z.int(),
  kind: z.string(),
  title: z.string(),
  text: z.string(),
  fields: fieldsSchema,
});

/** A POST, and not under `/api/public/`, so that no cache can answer for a link that has been revoked. */
export const readRoute = {
  method: 'POST',
  path: '/api/reader-links/read',
  access: 'public',
  request: z.object({ key: linkKeySchema, after: z.optional(idSchema) }),
  /** `subject` is the campaign or the note. While there is a `last`, ask again `after` it. */
  reply: z.object({ subject: idSchema, notes: z.array(publishedNote), last: z.optional(idSchema) }),
} as const satisfies Route;

export const readerLinkRoutes = [createLinkRoute, listLinksRoute, revokeLinkRoute, readRoute];

export type ReaderLink = z.output<typeof link>;
export type PublishedNote = z.output<typeof publishedNote>;
