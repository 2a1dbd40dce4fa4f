// Takes every scene at three sizes, for scripts/screenshots. LOOK is light, dark or forced.
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { afterAll, test } from 'vitest';
import { tours } from '.';
import { launchChromium } from '../harness/browser';
import { layOut, type Grid } from './sheets';
import { settle, sizes } from './tour';

const look = process.env.LOOK ?? 'light';
const folder = join(import.meta.dirname, '../../../build/screenshots', look);
const grids: Record<keyof typeof sizes, Grid> = {
  phone: { columns: 5, rows: 2, width: 360 },
  landscape: { columns: 3, rows: 4, width: 640 },
  desktop: { columns: 3, rows: 4, width: 640 },
};

const twoDigits = (index: number) => String(index + 1).padStart(2, '0');

async function shoot(name: string, page: Page, further: string[]): Promise<void> {
  await page.emulateMedia({
    colorScheme: look === 'light' ? 'light' : 'dark',
    forcedColors: look === 'forced' ? 'active' : 'none',
  });
  for (const [screen, size] of Object.entries(sizes)) {
    await page.setViewportSize(size);
    for (const [index, part] of ['body', ...further].entries()) {
      await page
        .locator(part)
        .first()
        .evaluate((element) => element.scrollIntoView());
      const isRepeat = index > 0 && (await page.evaluate(() => scrollY === 0));
      if (isRepeat) continue;
      await settle(page);
      await page.screenshot({ path: join(folder, screen, `${name} ${index + 1}.png`) });
    }
  }
  await page.setViewportSize(sizes.phone);
  await page.evaluate(() => scrollTo(0, 0));
}

for (const [place, [name, tour]] of tours.entries()) {
  test(name, () => {
    let stop = 0;
    return tour((scene, page, ...further) =>
      shoot(`${twoDigits(place)}.${twoDigits(stop++)} ${name} - ${scene}`, page, further),
    );
  });
}

afterAll(async () => {
  const browser = await launchChromium();
  const page = await browser.newPage();
  for (const [screen, grid] of Object.entries(grids))
    await layOut(page, join(folder, screen), grid);
  await browser.close();
});
