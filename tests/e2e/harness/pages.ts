// What a person does on the site's own pages, and what they see there.
import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';
import { openPage, password as usualPassword } from '.';

/** Without animations, for which every click would wait. */
export const visit: typeof openPage = (site, path, options) =>
  openPage(site, path, { reducedMotion: 'reduce', ...options });

export async function press(page: Page, name: string): Promise<void> {
  await page.getByRole('button', { name, exact: true }).click();
}

export async function follow(page: Page, name: string): Promise<void> {
  await page.getByRole('link', { name, exact: true }).first().click();
}

export async function fill(page: Page, fields: Record<string, string>): Promise<void> {
  for (const [label, value] of Object.entries(fields)) {
    await page.getByLabel(label, { exact: true }).fill(value);
  }
}

/** By the name on its tile. */
export async function pickGame(page: Page, name: string): Promise<void> {
  await page.getByRole('button', { name: 'Change the game' }).click();
  const tiles = page.getByRole('dialog').getByRole('button');
  await tiles.filter({ has: page.getByText(name, { exact: true }) }).click();
}

/** Waits until the element's text includes `text`. */
export async function expectText(element: Locator, text: string): Promise<void> {
  await expect.poll(() => element.textContent()).toContain(text);
}

export const expectOnPage = (page: Page, text: string) => expectText(page.locator('body'), text);

export async function expectCoins(page: Page, coins: string): Promise<void> {
  await expect.poll(() => page.getByTestId('header-coins').textContent()).toBe(`${coins} coins`);
}

/** Gives the id of the match that the page has gone to. */
export async function arriveAtMatch(page: Page): Promise<string> {
  await page.waitForURL('/match/*');
  return page.url().split('/').at(-1) ?? '';
}

export async function signIn(page: Page, name: string, password = usualPassword): Promise<void> {
  await fill(page, { Name: name, Password: password });
  await press(page, 'Sign in');
}

/** On the sign-up page. Gives the recovery code. */
export async function signUp(page: Page, name: string): Promise<string> {
  await fill(page, { Name: name, Password: usualPassword });
  await press(page, 'Create account');
  const code = await page.getByTestId('recovery-code').innerText();
  await press(page, 'I have saved it');
  return code;
}
