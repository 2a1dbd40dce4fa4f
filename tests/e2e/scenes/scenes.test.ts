// Every scene passes axe, in both themes and on two screens. EVERY_VIEW=1 tries all six pairs.
import axe from 'axe-core';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { tours } from '.';
import { beforePlay } from './match';
import { settle, sizes, type Look } from './tour';

const standards = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
const everyView = (['light', 'dark'] as const).flatMap((theme) =>
  Object.values(sizes).map((size) => ({ theme, size })),
);
const usualViews = [
  { theme: 'dark', size: sizes.desktop },
  { theme: 'light', size: sizes.phone },
] as const;

/** The width at which WCAG asks for no sideways scrolling: a desktop zoomed to 400%. */
const narrowest = { width: 320, height: 568 };

async function violations(page: Page): Promise<string[]> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  return page.evaluate(async (runOnly) => {
    const { axe: injected } = window as unknown as { axe: typeof axe };
    const found = await injected.run({ runOnly, resultTypes: ['violations'], selectors: false });
    return found.violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary ?? ''}`),
    );
  }, standards);
}

async function expectToFit(scene: string, page: Page, size: typeof narrowest): Promise<void> {
  await page.setViewportSize(size);
  await settle(page);
  const spilling = await page.evaluate(() =>
    [...document.querySelectorAll('html, .header, .button')]
      .filter((element) => element.scrollWidth > element.clientWidth)
      .map((element) => element.outerHTML.slice(0, 120)),
  );
  expect.soft(spilling, `what spills sideways in "${scene}" at ${size.width} px`).toEqual([]);
}

const audit: Look = async (scene, page) => {
  for (const size of [narrowest, sizes.landscape]) await expectToFit(scene, page, size);
  for (const { theme, size } of process.env.EVERY_VIEW ? everyView : usualViews) {
    await page.emulateMedia({ colorScheme: theme });
    await page.locator(`html[data-theme="${theme}"]`).waitFor();
    await expectToFit(scene, page, size);
    expect.soft(await violations(page), `"${scene}", ${theme}, ${size.width} px`).toEqual([]);
  }
  await page.setViewportSize(sizes.phone);
};

test.for(tours)(
  '%s: accessible, within the screen, and without errors',
  { timeout: 180_000 },
  ([, tour]) => tour(audit),
);

test('the countdown fits the narrowest screen when its number is at its largest', () =>
  beforePlay(async (scene, page) => {
    if (scene !== 'countdown') return;
    await page.evaluate(() => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync('.countdown { animation-play-state: paused !important }');
      document.adoptedStyleSheets = [sheet];
    });
    const scale = () => page.locator('.countdown').evaluate((it) => getComputedStyle(it).scale);
    await expect.poll(scale, { timeout: 10_000 }).toBe('1.4');
    await expectToFit(scene, page, narrowest);
  }));
