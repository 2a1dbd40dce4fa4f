// A study to start from, and what its pages show.
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import type { ChapterContent, Study } from '../../../../web/src/shared/api/studies';
import type { Client } from '../../harness';

export const opening: ChapterContent = {
  name: 'The centre',
  game: 'english',
  record: `[GameType "21"]\n\n1. 11-15 {[%csl R15] [%cal G0811] The usual start.} (1. 9-14) 23-19 *`,
  exercise: false,
  side: 'first',
};

/** Its chapters' ids are `part1`, `part2` and so on. */
export async function makeStudy(
  owner: Client,
  visibility: Study['visibility'],
  ...chapters: ChapterContent[]
): Promise<string> {
  const name = 'Thursday class';
  const { id } = await owner.request<Study>('POST', '/studies', { name, visibility });
  for (const [index, chapter] of chapters.entries()) {
    const path = `/studies/${id}/chapters/part${index + 1}`;
    await owner.request('PUT', path, { ...chapter, revision: 0 });
  }
  return id;
}

export async function expectSaving(page: Page, state: 'Saved' | 'Not saved'): Promise<void> {
  await expect.poll(() => page.locator('.study-saving').textContent()).toBe(state);
}

/** As a screen reader is told. */
export async function expectDrawn(page: Pick<Page, 'getByTestId'>, shapes: string): Promise<void> {
  const words = shapes && `Drawn on the board: ${shapes}.`;
  await expect.poll(() => page.getByTestId('shapes').textContent()).toBe(words);
}

/** It would take a processor from the rest of the test. */
export const switchEngineOff = (page: Page) =>
  page.getByRole('switch', { name: 'Engine' }).uncheck();
