import { withoutLinks } from './links/parse.ts';
import { infobox, withCellsJoined, withMachineryBlanked } from './machinery.ts';

const previewLength = 160;
/** Enough to fill a preview after its markup is gone, without reading a long note to its end. */
const sourceLength = previewLength * 6;

const lineMarks = /^[ \t]*(?:(?:#{1,6}|[-*+]|\d+[.)]|\[[ xX]\])[ \t]+|>[ \t]*|[-*_]{3,}[ \t]*$)+/gm;
const pictures = /!\[[^[\]]*\]\([^()]*\)/g;
const links = /!?\[([^[\]]*)\]\([^()]*\)/g;
const emphasis = /(\*{1,3}|~~|`+|\b_{1,3})(\S(?:.*?\S)??)\1/g;

/** A note's opening words on one line, without the commonest Markdown marks. */
export function previewOf(markdown: string): string {
  const prose = withMachineryBlanked(
    markdown
      .trimStart()
      .slice(0, 4 * sourceLength)
      .replace(infobox, ''),
  ).replace(/ {2,}/g, ' ');
  // A picture's name is mostly its file's, so it shows only where there is nothing else.
  const told = prose.replace(pictures, '').trim() || prose;
  const words = withoutLinks(told.slice(0, sourceLength))
    .replace(lineMarks, '')
    .replace(/.+/g, withCellsJoined)
    .replace(links, '$1')
    .replace(emphasis, '$2')
    .replace(/\s+/g, ' ')
    .trim();
  const characters = [...words];
  return characters.length > previewLength
    ? `${characters
        .slice(0, previewLength)
        .join('')
        .replace(/ \S{0,20}$/, '')}…`
    : words;
}
