import type { Page } from '@playwright/test';
import { bareEditors } from './bare-editors.ts';
import { heapOf, setWorkersSlowness, slowDown } from './devtools.ts';
import { editor } from './huge-campaign.ts';
import { answerTimes, keystrokeWork, tasksDuring, visitTimes } from './timing.ts';

const hasAnswered = `() => document.querySelector('.finder-list').ariaBusy === 'false'`;
const sentences = [
  'The ferry leaves at dusk, and we are on it. ',
  'Nobody paid the old man. ',
  'He knows our names. ',
];

/** Opens the search over the page, and waits until it has read every note. Gives the times since the visit began. */
export async function openSearch(page: Page) {
  await page.locator('.chronicle-link').first().waitFor();
  await page.keyboard.press('Control+k');
  const now = () => page.evaluate<number>('performance.now()');
  await page.getByRole('option').first().waitFor();
  const firstHits = await now();
  await page.locator('.finder-list[aria-busy=false]').waitFor({ state: 'attached' });
  return { firstHits, everyNote: await now() };
}

export const searchTimes = (page: Page, queries: string[]) => answerTimes(page, queries, hasAnswered);

async function typingTimes(page: Page, box: string) {
  await page.locator(box).focus();
  const tasks = await tasksDuring(page, async () => {
    for (const sentence of sentences) {
      await page.keyboard.type(sentence, { delay: 150 });
      await page.waitForTimeout(1000);
    }
  });
  return keystrokeWork(tasks);
}

/** What a keystroke costs with none of our code. */
async function bareTypingTimes(page: Page) {
  const words = await page.locator(editor).innerText();
  const times = {};
  for (const [name, show] of Object.entries(bareEditors)) {
    await page.goto('about:blank');
    times[name] = await typingTimes(page, await show(page, words));
  }
  return times;
}

const slowness = 4;

/** In a tab of its own, which stays slow. */
export async function timeSlowPhone(other: Page, address: string, visits: number, queries: string[]) {
  const page = await other.context().newPage();
  await other.goto('about:blank');
  await slowDown(page, slowness);
  const firstPage = await visitTimes(page, '/notebook', '.cover', visits);
  const session = await visitTimes(page, address, editor, visits);
  const indexing = await openSearch(page);
  const timeSearch = async (workers: number) => {
    await setWorkersSlowness(page, workers);
    return (await searchTimes(page, queries)).map(({ ms }) => ms);
  };
  const searching = await timeSearch(1);
  const searchingHeldBack = await timeSearch(slowness);
  await page.keyboard.press('Escape');
  const typing = await typingTimes(page, editor);
  const heap = await heapOf(page);
  const bareTyping = await bareTypingTimes(page);
  await page.close();
  return { firstPage, session, indexing, searching, searchingHeldBack, typing, bareTyping, heap };
}
