import { press } from './support/accounts.ts';
import { expect, expectNoSidewaysScroll, test } from './support/test.ts';

test.use({ serviceWorkers: 'block', reducedMotion: 'reduce' });

const screens = {
  'a small phone': { width: 320, height: 568 },
  'a phone under its browser’s bars': { width: 390, height: 620 },
  'a phone on its side': { width: 740, height: 360 },
};

async function expectInView(locator) {
  await locator.first().waitFor();
  for (const each of await locator.all()) await expect(each).toBeInViewport({ ratio: 0.98 });
}

for (const [name, viewport] of Object.entries(screens)) {
  test(`on ${name}, in French, each game starts and plays without scrolling`, async ({ newDevice }) => {
    const page = await newDevice({ viewport, locale: 'fr-FR' });
    const start = page.getByRole('button', { name: 'Commencer' });
    await page.goto('/play/sheep');
    await expectInView(start);
    await expectInView(page.getByRole('link', { name: 'Je m’entraîne' }));

    await page.goto('/play/sheep/practice');
    await expectInView(page.locator('.landscape-field, .practice-numbers button'));
    await expectNoSidewaysScroll(page);

    await page.goto('/play/pig');
    await expectInView(start);
    await press(page, 'Commencer');
    await expectInView(page.locator('.pig-scores li, .pig-turn-total, .pig-moves button'));

    await page.goto('/play/fractions/level/first-fill-up');
    await page.getByRole('application').press('ArrowDown');
    await page.keyboard.press('ArrowDown');
    const keys = page.locator('.fd-keypad button');
    await expectInView(keys);
    const { width, height } = await keys.first().boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
  });
}

test('with text twice the size, the menu and a campaign’s controls stay on the screen', async ({ page }) => {
  await page.goto('/notebook');
  await page.getByRole('button', { name: /sample/i }).click();
  await page.evaluate(() => document.documentElement.style.setProperty('font-size', '200%'));
  await expectInView(page.locator('.nav-tabs > *, .campaign-name span'));
  await page.locator('.session-add').evaluate((button) => button.parentElement.scrollIntoView());
  await expectInView(page.locator('.session-add'));
});
