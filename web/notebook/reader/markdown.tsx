import MarkdownIt, { type Token } from 'markdown-it';
import { type ComponentChildren, Fragment, h } from 'preact';
import { fileScheme, filesIn, type NamedFile } from '#shared/notes/files.ts';
import { replaceLinks } from '#shared/notes/links/parse.ts';
import { linkTo } from '#shared/notes/links/write.ts';
import { withoutMachinery } from '#shared/notes/machinery.ts';
import { nameOf } from '#shared/notes/names.ts';
import type { NoteRow } from '#shared/notes/note.ts';
import { language } from '#web/i18n/language.ts';
import { lazyView } from '#web/ui/lazy-view.tsx';
import { OutsideLink } from '#web/ui/outside-link.tsx';
import { KeptFile } from '../files/when-fetched.tsx';
import { addressIn, type Publication } from './publication.ts';

const PublishedFile = lazyView(() => import('../files/published-file.tsx'));

const parser = new MarkdownIt({ html: false, linkify: true, breaks: true });
const noteScheme = 'note:';
const ticks: Record<string, string> = { '[ ] ': '☐ ', '[x] ': '☑ ', '[X] ': '☑ ' };

interface Place {
  publication: Publication;
  row: NoteRow;
}

export function ShownFile({ publication, row, file }: Place & { file: NamedFile }) {
  if (publication.isKept) return <KeptFile noteId={row.id} file={file} />;
  return <PublishedFile linkKey={publication.key} noteId={row.id} file={file} />;
}

/** A link leads to a note of this publication, to one of this note's files, or to the web. Any other is only its words. */
function link(address: string, children: ComponentChildren, { publication, row }: Place) {
  const file = filesIn(row).find(({ id }) => address === fileScheme + id);
  if (file) return <ShownFile publication={publication} row={row} file={file} />;
  if (/^(?:https?:\/\/|mailto:)/i.test(address)) return <OutsideLink href={address}>{children}</OutsideLink>;
  const id = address.startsWith(noteScheme) ? address.slice(noteScheme.length) : '';
  return publication.shelf.notes.has(id) ? <a href={addressIn(publication, id)}>{children}</a> : children;
}

function leaf(token: Token, place: Place): ComponentChildren {
  if (token.type === 'inline') return draw(token.children ?? [], place);
  // An outside picture is never fetched: that would tell its host who is reading.
  if (token.type === 'image') return link(String(token.attrGet('src')), <i>{token.content}</i>, place);
  if (token.type === 'code_inline') return <code>{token.content}</code>;
  if (token.tag === 'code') return <pre>{token.content}</pre>;
  if (token.tag === 'br' || token.tag === 'hr') return h(token.tag, null);
  return token.content;
}

function branch(token: Token, children: ComponentChildren[], place: Place): ComponentChildren {
  if (token.hidden) return h(Fragment, null, ...children);
  if (token.tag === 'a') return link(String(token.attrGet('href')), children, place);
  if (token.tag === 'ol') return <ol start={Number(token.attrGet('start') ?? 1)}>{children}</ol>;
  // The note's name is the page's one h1.
  const level = /^h(\d)$/.exec(token.tag)?.[1];
  return h(level ? `h${Math.max(Number(level), 2)}` : token.tag, null, ...children);
}

/** Builds elements from the parser's tokens. No HTML is ever set, and no attribute is taken on trust. */
function draw(tokens: readonly Token[], place: Place): ComponentChildren[] {
  const root: ComponentChildren[] = [];
  const open: { token: Token; children: ComponentChildren[] }[] = [];
  for (const token of tokens) {
    if (token.nesting === 1) {
      open.push({ token, children: [] });
      continue;
    }
    const closed = token.nesting === -1 ? open.pop() : undefined;
    const drawn = closed ? branch(closed.token, closed.children, place) : leaf(token, place);
    (open.at(-1)?.children ?? root).push(drawn);
  }
  return root;
}

function tickTasks(tokens: readonly Token[]): void {
  for (const [index, { children }] of tokens.entries()) {
    const first = tokens[index - 2]?.type === 'list_item_open' ? children?.[0] : undefined;
    if (first?.type === 'text') first.content = first.content.replace(/^\[.\] /, (box) => ticks[box] ?? box);
  }
}

export function Markdown(place: Place) {
  const { publication, row } = place;
  const source = replaceLinks(publication.isKept ? withoutMachinery(row.text) : row.text, (written) => {
    const target = publication.resolve(written, row.spaceId);
    const label =
      target && !written.worded ? nameOf(publication.shelf, target, language.value) : written.label;
    return linkTo(target?.id ?? '', label);
  });
  const tokens = parser.parse(source, {});
  tickTasks(tokens);
  return <div class="reading-text">{draw(tokens, place)}</div>;
}
