// Lays a folder of screenshots out on contact sheets, each small enough to be taken in at once.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';

export interface Grid {
  columns: number;
  rows: number;
  /** Of each picture on the sheet. */
  width: number;
}

function figure(folder: string, file: string): string {
  const picture = readFileSync(join(folder, file)).toString('base64');
  return `<div>${file.replace('.png', '')}<img src="data:image/png;base64,${picture}"></div>`;
}

/** Writes `FOLDER-1.png` and so on. */
export async function layOut(page: Page, folder: string, grid: Grid): Promise<void> {
  const files = readdirSync(folder).sort();
  const perSheet = grid.columns * grid.rows;
  const style = `<style>
    body { display: inline-grid; grid-template-columns: repeat(${grid.columns}, ${grid.width}px);
      gap: 8px; margin: 0; padding: 8px; background: #556; color: #fff; font: 13px sans-serif }
    div { overflow: hidden; white-space: nowrap }
    img { display: block; width: 100% }
  </style>`;
  for (let sheet = 0; sheet * perSheet < files.length; sheet++) {
    const shown = files.slice(sheet * perSheet, (sheet + 1) * perSheet);
    await page.setContent(style + shown.map((file) => figure(folder, file)).join(''));
    await page.locator('body').screenshot({ path: `${folder}-${sheet + 1}.png` });
  }
}
