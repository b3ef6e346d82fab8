import { userPartition } from '#functions/platform/caller.ts';
import {
  ifUnchanged,
  type Key,
  type Range,
  readAll,
  type Table,
  withPrefix,
} from '#functions/platform/table.ts';
import type { Ask, Post, Reply } from '#shared/api/board.ts';
import { ApiError } from '#shared/api/errors.ts';

export interface Item extends Key {
  version: 1;
}

export interface StoredPost extends Item, Omit<Post, 'seatsTaken'> {
  revision: number;
  /** Those who were accepted. */
  seated: string[];
}

/** All that stays of a deleted post. It keeps anyone from taking the id, and with it the old replies. */
interface Tombstone extends Item {
  deleted: true;
}

export interface StoredReply extends Item, Reply {}
export interface StoredAsk extends Item, Ask {}

const postPartition = (post: string) => `POST#${post}`;
export const postKey = (post: string): Key => ({ pk: postPartition(post), sk: 'POST' });
export const replyKey = (post: string, reply: string): Key => ({
  pk: postPartition(post),
  sk: `REPLY#${reply}`,
});
export const askKey = (post: string, asker: string): Key => ({ pk: postPartition(post), sk: `ASK#${asker}` });
export const repliesTo = (post: string) => withPrefix(postPartition(post), 'REPLY#');
export const asksOf = (post: string) => withPrefix(postPartition(post), 'ASK#');

export const countIn = async (table: Table, range: Range) =>
  (await readAll(table, { ...range, keysOnly: true })).length;

export async function findPost(table: Table, id: string): Promise<StoredPost | undefined> {
  const item = await table.get<StoredPost | Tombstone>(postKey(id));
  return item && !('deleted' in item) ? item : undefined;
}

export async function livePost(table: Table, id: string): Promise<StoredPost> {
  const post = await findPost(table, id);
  if (!post) throw new ApiError('post_gone');
  return post;
}

export const buryPost = (table: Table, id: string) =>
  table.put<Tombstone>({ ...postKey(id), version: 1, deleted: true });

const attempts = 8;

/** Applies `change` to the post as it stands, again if someone else wrote first. A deleted post is left be. */
export async function changePost(
  table: Table,
  id: string,
  change: (post: StoredPost) => Partial<StoredPost> | Promise<Partial<StoredPost>>,
): Promise<void> {
  for (let attempt = 0; attempt < attempts; attempt += 1) {
    const post = await findPost(table, id);
    if (!post) return;
    const written = await table.put<StoredPost>(
      { ...post, ...(await change(post)), revision: post.revision + 1 },
      ifUnchanged(post),
    );
    if (written) return;
  }
  throw new ApiError('busy');
}

/** Leaves out what is the table's business. */
export function shown<Stored extends Item>({ pk: _pk, sk: _sk, version: _version, ...rest }: Stored) {
  return rest;
}

export function shownPost(post: StoredPost): Post {
  const { revision: _revision, seated, ...rest } = shown(post);
  return { ...rest, seatsTaken: seated.length };
}

export const oldestFirst = (a: { createdAt: number }, b: { createdAt: number }) => a.createdAt - b.createdAt;

/** For the items in a user's own partition, which go with their account. */
export const ownKey = (userId: string, ...parts: string[]): Key => ({
  pk: userPartition(userId),
  sk: ['BOARD', ...parts].join('#'),
});

export const ownRange = (userId: string, what: string) => withPrefix(userPartition(userId), `BOARD#${what}#`);
