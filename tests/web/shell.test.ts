import { expect, test } from 'vitest';
import { coversAddress, firstAddress } from '#shared/page-path.ts';
import { pages } from '#shared/pages.ts';
import { formatNumber } from '#web/i18n/format.ts';
import { de } from '#web/i18n/french.ts';
import { dialAddress } from '#web/site/contact/dial-address.ts';
import { isOverBudget } from '../../scripts/web/first-loads.ts';

test.each([
  ['/', '/', true],
  ['/', '/faq', false],
  ['/faq', '/faq/', true],
  ['/faq', '/faq/more', false],
  ['/notebook/*', '/notebook', true],
  ['/notebook/*', '/notebook/note/a.b', true],
  ['/notebook/*', '/notebooks', false],
])('whether %s covers %s is %s', (path, address, covered) => {
  expect(coversAddress(path, address)).toBe(covered);
});

test('no page is hidden by an earlier one, or shares its file', () => {
  const found = pages.map((page) => pages.find(({ path }) => coversAddress(path, firstAddress(page.path))));
  expect(found).toEqual(pages);
  expect(new Set(pages.map(({ file }) => file)).size).toBe(pages.length);
});

test.each([
  ['+44 (0)20 7946 0000', 'tel:+442079460000'],
  ['01.99.00.12.34', 'tel:0199001234'],
  ['(212) 555-0100 ext. 12', 'tel:2125550100;ext=12'],
])('%s is dialled as %s', (phone, address) => {
  expect(dialAddress(phone)).toBe(address);
});

test('a page may fill its budget, but not pass it by a byte', () => {
  const load = (bytes) => ({ path: '/', budget: 25, files: { 'index.html': 1000, 'app.js': bytes } });
  expect(isOverBudget(load(24_000))).toBe(false);
  expect(isOverBudget(load(24_001))).toBe(true);
});

test.each([0, 7, 999, 1000, 0.5, 2 / 3, -4])('%s is written as Intl writes it', (value) => {
  expect(formatNumber(value)).toBe(value.toLocaleString('en'));
});

test('in French, « de » elides before a name that starts with a vowel', () => {
  expect(['Renard', 'Ours', 'Émile', 'Yann'].map(de)).toEqual(['de Renard', 'd’Ours', 'd’Émile', 'de Yann']);
});
