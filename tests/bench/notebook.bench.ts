import { signedIn } from '#tests/browser/support/accounts.ts';
import { startStack } from '#tests/support/stack.ts';
import { median, percentile } from './percentile.ts';
import { editor, hugeCampaign, importAndSync, misspelt, openPhone } from './phone/huge-campaign.ts';
import { timeNewDevice } from './phone/new-device.ts';
import { openSearch, searchTimes, timeSlowPhone } from './phone/slow-phone.ts';
import { tiddlyWikiVersion, timeTiddlyWiki } from './phone/tiddlywiki.ts';
import { visitTimes } from './phone/timing.ts';

const visits = 5;
const p95 = (values: number[]) => percentile(values, 0.95);

const methods = {
  import:
    'A zipped vault of 10,000 invented notes of 100 words and two links, 300 of them sessions, imported by a signed-in user in Chromium, unthrottled, on the local stack.',
  open: `That notebook on a slow phone: Chromium at 360 × 740, with the CPU slowed four times. That slows the page’s thread alone, not storage or the service worker. From asking for the address until the campaigns, or the latest session’s text in an editor that takes typing, are painted; the median of ${visits} later visits.`,
  search:
    'On that phone, search is opened as soon as the session shows. Chromium cannot slow the search worker, so it is held back by hand to a quarter of its speed while it reads the notes. Then 8 misspelt titles are typed, and each key is timed from going down until its results are painted: first with the worker let go, then with it held back.',
  typing:
    'On that phone, three sentences at 150 ms a key. All that the page’s thread does from a key going down until its letter is painted, from a trace. Then the same on an empty page, in a text box, and in CodeMirror with no extension but line wrapping.',
  heap: 'After all that, and collecting garbage: the objects, buffers and DOM of the page and both workers.',
  growth: 'The same measures with 10,000 notes, over those with 1,000.',
  wiki: `The same notes in TiddlyWiki ${tiddlyWikiVersion}, as one file, in the same tab, unthrottled. Both open at the latest session; the median of ${visits} later visits. The same 6 titles are typed in both; the median key from the third on, where TiddlyWiki starts to search.`,
  device:
    'A browser with nothing but a sign-in, unthrottled, on loopback. From asking for the notebook, and tapping the campaign, until the latest session’s text shows. The progress bar must be showing then. The median of 3 such browsers.',
};

async function besideTiddlyWiki(page, address: string, campaign) {
  const queries = campaign.slice(0, 6).map(({ title }) => title.toLowerCase());
  const opening = await visitTimes(page, address, editor, visits);
  await openSearch(page);
  const ours = { opening, answering: await searchTimes(page, queries) };
  const theirs = await timeTiddlyWiki(page, campaign, visits, queries);
  return [ours, theirs].map(({ opening, answering }) => ({
    open: median(opening),
    answer: median(answering.filter(({ typed }) => typed >= 3).map(({ ms }) => ms)),
  }));
}

async function measure(stack, count: number) {
  const campaign = hugeCampaign(count);
  const page = await openPhone(stack.url);
  try {
    const user = await signedIn(page, stack);
    const imported = await importAndSync(page, campaign);
    const beside = count === 10_000 ? await besideTiddlyWiki(page, imported.address, campaign) : [];
    const queries = campaign.slice(0, 8).map(({ title }) => misspelt(title));
    const phone = await timeSlowPhone(page, imported.address, visits, queries);
    return { campaign, user, imported, beside, ...phone };
  } finally {
    await page.context().close();
  }
}

function figuresOf(small, large, devices) {
  const ofDevices = (name) => median(devices.map((device) => device[name]));
  const [ours, theirs] = large.beside;
  const growth = (measureOf) => measureOf(large) / measureOf(small);
  return [
    ['import', 'Import 10,000 notes', large.imported.seconds, 's', { atMost: 60 }],
    ['import', 'Requests to sync them', large.imported.requests, 'requests', { atMost: 130 }],
    ['open', 'Open them at the first page', median(large.firstPage), 'ms', { atMost: 1000 }],
    ['open', 'Open them at the latest session', median(large.session), 'ms', { atMost: 1000 }],
    ['search', 'Search has its first hits, since the visit began', large.indexing.firstHits / 1000, 's'],
    ['search', 'Search has read every note, since the visit began', large.indexing.everyNote / 1000, 's'],
    ['search', 'Keystroke to results, median', median(large.searching), 'ms'],
    ['search', 'Keystroke to results, p95', p95(large.searching), 'ms', { atMost: 50 }],
    ['search', 'The same with the worker held back, median', median(large.searchingHeldBack), 'ms'],
    ['search', 'The same with the worker held back, p95', p95(large.searchingHeldBack), 'ms', { atMost: 50 }],
    ['typing', 'A keystroke in a session, median', median(large.typing), 'ms'],
    ['typing', 'A keystroke in a session, p95', p95(large.typing), 'ms', { atMost: 1000 / 60 }],
    ['typing', 'A keystroke in a bare text box, median', median(large.bareTyping.textBox), 'ms'],
    ['typing', 'A keystroke in a bare text box, p95', p95(large.bareTyping.textBox), 'ms'],
    ['typing', 'A keystroke in bare CodeMirror, median', median(large.bareTyping.codeMirror), 'ms'],
    ['typing', 'A keystroke in bare CodeMirror, p95', p95(large.bareTyping.codeMirror), 'ms'],
    ['heap', 'Heap with 10,000 notes', large.heap, 'MB', { atMost: 200 }],
    ['growth', 'Growth of importing', growth(({ imported }) => imported.seconds), '×', { atMost: 10 }],
    ['growth', 'Growth of opening', growth(({ session }) => median(session)), '×', { atMost: 10 }],
    [
      'growth',
      'Growth of reading for search',
      growth(({ indexing }) => indexing.everyNote),
      '×',
      { atMost: 10 },
    ],
    ['growth', 'Growth of searching, p95', growth(({ searching }) => p95(searching)), '×', { atMost: 10 }],
    ['growth', 'Growth of typing, p95', growth(({ typing }) => p95(typing)), '×', { atMost: 10 }],
    ['growth', 'Growth of the heap', growth(({ heap }) => heap), '×', { atMost: 10 }],
    ['wiki', 'Open: Haversack', ours.open, 'ms'],
    ['wiki', 'Open: TiddlyWiki', theirs.open, 'ms'],
    ['wiki', 'Open: times as fast', theirs.open / ours.open, '×', { atLeast: 3 }],
    ['wiki', 'Keystroke to results: Haversack', ours.answer, 'ms'],
    ['wiki', 'Keystroke to results: TiddlyWiki', theirs.answer, 'ms'],
    ['wiki', 'Keystroke to results: times as fast', theirs.answer / ours.answer, '×', { atLeast: 5 }],
    ['device', 'A new device shows the latest session', ofDevices('latestSession'), 's', { atMost: 3 }],
    ['device', 'A new device has all 10,000 notes', ofDevices('everything'), 's'],
  ].map(([method, name, value, unit, target]) => ({ name, value, unit, target, method: methods[method] }));
}

export default async function () {
  const stack = await startStack();
  try {
    const large = await measure(stack, 10_000);
    const small = await measure(stack, 1000);
    const devices = [];
    while (devices.length < 3) devices.push(await timeNewDevice(stack, large.user, large.campaign));
    return figuresOf(small, large, devices);
  } finally {
    await stack.stop();
  }
}
