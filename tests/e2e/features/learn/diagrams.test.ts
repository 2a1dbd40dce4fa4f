import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { desktop, guest, phone, quickMatch, startServer } from '../../harness';
import { expectText, follow, visit } from '../../harness/pages';
import { touch } from '../match/screen';

async function openDiagram(page: Page, name: string): Promise<Locator> {
  await page.getByRole('link', { name: 'Sign in' }).waitFor();
  return page.getByRole('figure', { name });
}

const push = (diagram: Locator, name: string) => diagram.getByRole('button', { name }).click();

async function expectStep(diagram: Locator, step: string, caption: RegExp): Promise<void> {
  await expectText(diagram.getByRole('status'), step);
  // A caption turns visible a frame after its step is announced.
  await expect.poll(() => diagram.locator('.diagram-captions').innerText()).toMatch(caption);
}

test('a child steps through the forced capture, tries it wrong, and then right', async () => {
  const page = await visit(await startServer(), '/how-to-play/english', phone);
  const diagram = await openDiagram(page, 'The first moves, and a forced capture');
  const height = (await diagram.boundingBox())?.height;
  await push(diagram, 'Next step');
  await expectStep(diagram, 'Step 2 of 5', /^It steps to 15\./);
  await push(diagram, 'Next step');
  await push(diagram, 'Try it');
  await expectText(diagram, 'Play 15x22 for Black.');
  await diagram.getByRole('grid').scrollIntoViewIfNeeded();
  await touch(page, 9);
  await expectText(diagram, 'Capturing is compulsory.');
  await touch(page, 15, 22);
  await expectStep(diagram, 'Well done! Step 4 of 5', /^Black jumps to 22/);
  await push(diagram, 'Next step');
  await expectStep(diagram, 'Step 5 of 5', /from 25 to 18/);
  expect(await diagram.getByRole('img').getAttribute('aria-label')).toMatch(/White: 18, 21, 23,/);
  expect((await diagram.boundingBox())?.height).toBe(height);
});

test('by keyboard, either branch of a double jump is right, and another move is not', async () => {
  const page = await visit(await startServer(), '/how-to-play/english', desktop);
  const type = async (move: string) => {
    await page.keyboard.type(move);
    await page.keyboard.press('Enter');
  };
  const tryByKeyboard = async (diagram: Locator) => {
    await diagram.getByRole('button', { name: 'Try it' }).press('Enter');
    await diagram.locator('[role="gridcell"]:focus').waitFor();
  };
  const opening = await openDiagram(page, 'The first moves');
  await tryByKeyboard(opening);
  await type('9-13');
  await expectText(opening, 'That is legal too, but here the move is 11-15.');

  const jump = await openDiagram(page, 'A double jump');
  await tryByKeyboard(jump);
  await type('9x27');
  await expectStep(jump, 'Step 4 of 4', /over 23 to 27/);
  expect(await jump.locator(':focus').getAttribute('aria-label')).toBe('Start again');
});

test('on the star, a peg may not stop in another’s point, but hops through it', async () => {
  const page = await visit(await startServer(), '/how-to-play/chinese', phone);
  const diagram = await openDiagram(page, 'Passing through a point');
  const tap = (hole: number) => diagram.locator(`[data-name="${hole}"]`).tap();
  await push(diagram, 'Try it');
  await tap(79);
  await tap(77);
  await expectText(diagram, 'A peg may pass through that point, but not stop in it.');
  await tap(58);
  await expectStep(diagram, 'Well done! Step 2 of 2', /straight out again/);
});

test('a match leads to its own rules, and they lead to that game in the lobby', async () => {
  const server = await startServer();
  const { match } = await quickMatch(await guest(server), await guest(server), { game: 'czech' });
  const page = await visit(server, `/match/${match}`, desktop);
  await follow(page, 'Rules of Czech draughts');
  await expectText(page.locator('#every-match'), 'Everyone has 30 seconds');
  await expectText(page.locator('#winning'), '15 moves each.');
  expect(await page.locator('#winning').innerText()).not.toContain('Our own rule');
  await page.getByRole('navigation', { name: 'Contents' }).getByText('Kings').click();
  await expect.poll(async () => (await page.locator('#kings').boundingBox())?.y).toBeLessThan(50);
  await page.locator('main').getByRole('link', { name: 'Play', exact: true }).click();
  await expectText(page.locator('.play-card'), 'Czech');
});
