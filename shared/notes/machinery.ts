// What an imported note holds for another app's sake. It stays in the text, and out of summaries.

const machinery = new RegExp(
  [
    // A plug-in's block. An admonition holds prose.
    String.raw`^[ \t>]{0,20}(?<fence>\x60{3,9})(?!ad-|text\b)[a-z][\s\S]*?(?:^[ \t>]{0,20}\k<fence>|$(?![\s\S]))`,
    String.raw`\x60(?:\$?=|(?:INPUT|VIEW|BUTTON)\[)[^\x60\n]{0,600}\x60`,
    // A callout's type, an embedded file that is not here, and a block's id.
    String.raw`\[![^[\]\n]{1,80}\][+-]?`,
    String.raw`!\[\[[^[\]\n]{1,300}\.\w{3,4}(?:[|#][^[\]\n]{0,80})?\]\]`,
    String.raw`(?<!\S)\^[\w-]{1,40}$`,
    String.raw`<%[^<\n]{0,600}%>|%%[^%]{0,600}%%|<!--[^<]{0,600}-->`,
    String.raw`</?(?:br|div|span|p|font|center|img|small|details|summary|iframe)\b[^<>\n]{0,600}>`,
  ].join('|'),
  'gm',
);

/** Many vaults open each note with a box of facts, the same in all. */
export const infobox = /^> ?\[!infobox.*(?:\n>.*)*/im;

const tableRule = /^(?=[^|\n]{0,80}\|)[ \t>|:-]{1,600}$/gm;
const blank = (found: string) => found.replace(/[^\n]/g, ' ');

/** The text with a space for each character of that, so that all else stays in its place. */
export const withMachineryBlanked = (text: string) =>
  text.replace(machinery, blank).replace(tableRule, blank);

/** Still Markdown, to print. A stat block is worth its paper. */
export const withoutMachinery = (text: string) =>
  text.replace(machinery, (found) => (/^[ \t>]*`+statblock/.test(found) ? found : ''));

/** A table's row as a line of prose: its cells, with dots between them. */
export const withCellsJoined = (line: string) =>
  line.includes('|') ? line.replace(/^[ |]*\||\|[ |]{0,200}$/g, '').replace(/ ?\|[ |]{0,200}/g, ' · ') : line;
