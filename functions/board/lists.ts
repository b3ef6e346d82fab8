import { readAll, type Table } from '#functions/platform/table.ts';
import type { Filter, Post } from '#shared/api/board.ts';
import { endingsOf, isFoundBy, squeeze } from '#shared/board/names.ts';
import type { Visit } from './access.ts';
import { notBlocked } from './blocks.ts';
import { findPost, type Item, shownPost } from './store.ts';

/** A list's entry holds only a time and an id. The post decides whether it matches, so a stale one does no harm. */
type Listed = Pick<Post, 'id' | 'createdAt' | 'group' | 'closed'>;

const pageSize = 20;
const batchesPerRequest = 5;
const lettersInList = 2;
const excerptLength = 280;

const firstLetters = (squeezed: string) => [...squeezed].slice(0, lettersInList).join('');
const listsByName = (field: string, name = '') =>
  endingsOf(name).map((ending) => `${field}#${firstLetters(ending)}`);

function listsOf({ group, closed }: Listed): string[] {
  if (!group) return ['thread'];
  if (closed) return [];
  const byName = [...listsByName('system', group.system), ...listsByName('town', group.town)];
  return ['group', group.town ? 'town' : 'online', ...new Set(byName)];
}

/** The shortest list that holds every match. */
function listFor({ kind, system = '', town = '', where }: Filter): string {
  if (kind === 'thread') return kind;
  const names = Object.entries({ town: squeeze(town), system: squeeze(system) });
  const [field, name] = names.find(([, typed]) => [...typed].length >= lettersInList) ?? [];
  return name ? `${field}#${firstLetters(name)}` : (where ?? kind);
}

function matches({ group, closed }: Listed, { kind, system = '', town = '', where }: Filter): boolean {
  if (kind === 'thread') return true;
  if (!group || closed || (where && where !== (group.town ? 'town' : 'online'))) return false;
  return isFoundBy(group.system, system) && isFoundBy(group.town ?? '', town);
}

const partitionOf = (list: string) => `BOARD#LIST#${list}`;
const entryKey = (list: string, { id, createdAt }: Listed) => ({
  pk: partitionOf(list),
  sk: `${String(createdAt).padStart(15, '0')}#${id}`,
});

/** Call it before the post is written, so that a crash cannot leave a post that no list leads to. */
export async function enlist(table: Table, post: Listed): Promise<void> {
  await Promise.all(listsOf(post).map((list) => table.put<Item>({ ...entryKey(list, post), version: 1 })));
}

/** Takes a post off the lists that it was on, bar those that it belongs on still. */
export async function delist(table: Table, was: Listed, is?: Listed): Promise<void> {
  const kept = is ? listsOf(is) : [];
  const left = listsOf(was).filter((list) => !kept.includes(list));
  await Promise.all(left.map((list) => table.delete(entryKey(list, was))));
}

export function excerptOf(post: Post): Post {
  const letters = [...post.text];
  return letters.length > excerptLength
    ? { ...post, text: `${letters.slice(0, excerptLength).join('')}…` }
    : post;
}

/** Reads a bounded run of one list, however large the board is. */
export async function listPosts(visit: Visit, filter: Filter) {
  const { table } = visit;
  const wanted = await notBlocked(visit);
  const pk = partitionOf(listFor(filter));
  const posts: Post[] = [];
  let before = filter.before;
  for (let batch = 0; batch < batchesPerRequest && posts.length < pageSize; batch += 1) {
    // A range includes its end, and one entry more says whether there is a next page.
    const most = pageSize + 2;
    const range = { pk, from: '0', to: before ?? '~', descending: true, pageSize: most };
    const entries = (await readAll(table, range, most)).filter(({ sk }) => sk !== before);
    const page = entries.slice(0, pageSize);
    const found = await Promise.all(page.map(({ sk }) => findPost(table, sk.replace(/^\d+#/, ''))));
    for (const [index, post] of found.entries()) {
      // A first attempt to post that failed may have left an entry at another time.
      const isItsEntry = post && entryKey('', post).sk === page[index]?.sk;
      if (isItsEntry && wanted(post) && matches(post, filter)) posts.push(excerptOf(shownPost(post)));
    }
    if (entries.length <= pageSize) return { posts };
    before = page.at(-1)?.sk;
  }
  return { posts, next: before };
}
