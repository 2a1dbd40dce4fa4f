// Studies, drawing and sharing, as coaches and pupils use them.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import type { Chapter, Study } from '../../../../web/src/shared/api/studies';
import { account, desktop, lostLinks, phone, refusals, startServer } from '../../harness';
import { expectOnPage, fill, press, visit } from '../../harness/pages';
import { analysis, expectMoves } from '../analysis/steps';
import { button, centreOf, click, expectStatus, settle, touch } from '../match/screen';
import { expectDrawn, expectSaving, makeStudy, opening, switchEngineOff } from './steps';

async function rightDrag(page: Page, from: number, to: number): Promise<void> {
  await page.mouse.move(...(await centreOf(page, from)));
  await page.mouse.down({ button: 'right' });
  await page.mouse.move(...(await centreOf(page, to)), { steps: 2 });
  await page.mouse.up({ button: 'right' });
}

test('a coach makes an exercise, and a pupil solves it on a phone', async () => {
  const server = await startServer();
  const options = { ...desktop, as: await account(server, 'Ann') };
  // White gives one man, and takes two.
  const coach = await visit(
    server,
    '/analysis?game=english&fen=W:W22,23,25,29:B4,14,15&side=white',
    options,
  );
  await switchEngineOff(coach);
  await fill(coach, { Comment: 'Give one to take two.' });
  await rightDrag(coach, 22, 18);
  await expectDrawn(coach, 'a green arrow from 22 to 18');
  await click(coach, 22, 17);
  await fill(coach, { Comment: 'That gives a man for nothing.' });
  await press(coach, 'To the start');
  await click(coach, 22, 18);
  await press(coach, 'Make main line');
  await fill(coach, { Comment: 'Black has to take.' });
  await press(coach, 'Save to a study');
  await fill(coach, { 'Name of the study': 'Shots', 'Name of the chapter': 'Two for one' });
  await coach.getByRole('switch', { name: 'Hide the answer' }).check();
  await press(coach, 'Save');
  await expectSaving(coach, 'Saved');
  await press(coach, 'To the last move');
  await click(coach, 15, 22, 25, 9);
  await fill(coach, { Comment: 'Well seen.' });
  await expectSaving(coach, 'Saved');

  const pupil = await visit(server, coach.url(), { ...phone, allowErrors: [refusals] });
  await expectOnPage(pupil, 'This study can’t be opened');
  await press(coach, 'Share the study');
  await coach.getByRole('radio', { name: 'By link' }).check();
  await pupil.goto(await coach.getByLabel('Link to the study').inputValue());
  await expectStatus(pupil, /White to move\s+Give one to take two\./);
  await expectDrawn(pupil, '');
  expect(await pupil.locator('main').textContent()).not.toMatch(/22-18|has to take|Well seen/);
  expect(await pupil.locator('.shape, .board-hint, .engine, .analysis-explorer').count()).toBe(0);

  await touch(pupil, 22, 17);
  await expectStatus(pupil, /22-17 is not the solution\s+That gives a man for nothing\./);
  await press(pupil, 'Hint');
  await expectStatus(pupil, /move the piece on 22/);
  await touch(pupil, 18);
  await expectStatus(pupil, /White to move\s+Black has to take\./);
  await touch(pupil, 25, 9);
  await expectStatus(pupil, /Solved\s+Well seen\./);
  await press(pupil, 'Notes');
  await expectDrawn(pupil, 'a green arrow from 22 to 18');
  await settle(pupil);
  await touch(pupil, 25, 21);
  await expectOnPage(pupil, 'What you try here doesn’t change the study.');
});

test('edits outlast a lost link and a reload, and two tabs never overwrite each other', async () => {
  const server = await startServer();
  const ann = await account(server, 'Ann');
  const id = await makeStudy(ann, 'private', opening);
  const options = { ...desktop, as: ann, allowErrors: [refusals, lostLinks] };
  const first = await visit(server, `/study/${id}`, options);
  await switchEngineOff(first);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await expectSaving(second, 'Saved');

  await second.route('**/chapters/*', (route) => route.abort());
  await fill(second, { Comment: 'From the second tab.' });
  await expectOnPage(second, 'Your changes wait on this device.');
  await fill(first, { Comment: 'From the first tab.' });
  await expectSaving(first, 'Saved');
  second.on('dialog', (question) => void question.accept());
  await second.goto('/studies');
  await expectOnPage(second, 'Unsaved changes');
  await second.unrouteAll();
  await second.getByRole('link', { name: 'Thursday class' }).click();
  await press(second, 'Choose');
  await press(second, 'Keep mine as a new chapter');
  await expectSaving(second, 'Saved');

  const { chapters } = await ann.get<Study>(`/studies/${id}`);
  const saved = chapters.map((one) => ann.get<Chapter>(`/studies/${id}/chapters/${one.id}`));
  expect(
    (await Promise.all(saved)).map(({ name, record }) => [name, /From.*tab/.exec(record)?.[0]]),
  ).toEqual([
    ['The centre', 'From the first tab'],
    ['The centre (my version)', 'From the second tab'],
  ]);

  await button(second, /^Chapters 2 of 2/).click();
  await press(second, 'Move The centre (my version) up');
  await button(second, /^Chapters 1 of 2/).waitFor();
  await press(second, 'Edit The centre');
  await press(second, 'Delete');
  await press(second, 'Delete the chapter');
  await expectOnPage(second, 'It has 1 of at most 64 chapters.');
});

test('arrows are drawn by tap and by key, and a link can hide the answer', async () => {
  const permissions = ['clipboard-read', 'clipboard-write'];
  const page = await analysis('?game=english&moves=11-15_23-19&ply=1', { ...phone, permissions });
  await page.locator('.board-hint').waitFor();
  await press(page, 'Draw arrows and marks');
  await touch(page, 22, 18, 15, 15);
  await page.getByRole('radio', { name: 'Red' }).check();
  await page.locator('.drawing-pad [data-name="24"]').focus();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await expectDrawn(page, 'a green mark on 15, a red mark on 24 and a green arrow from 22 to 18');
  await expectMoves(page, '1. 11-15 23-19');

  await press(page, 'Menu');
  await page.getByRole('dialog').getByRole('button', { name: 'Share' }).click();
  const picture = await page.getByRole('link', { name: 'SVG picture' }).getAttribute('href');
  expect(await (await page.request.get(picture ?? '')).text()).toContain('<svg');
  await page.getByRole('switch', { name: 'Hide the answer' }).check();
  await press(page, 'Copy a link to this position');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).not.toContain('23-19');
  await page.goto(link);
  await expectOnPage(page, 'The engine waits until the solution is shown.');
  await press(page, 'Opening explorer');
  await expectOnPage(page, 'The explorer is closed here');
});

test('another site frames the viewer, which needs no storage and gives no answer away', async () => {
  const server = await startServer();
  const exercise = { ...opening, name: 'Find it', exercise: true };
  const id = await makeStudy(await account(server, 'Ann'), 'link', opening, exercise);
  const club = createServer((_, response) => {
    response.setHeader('Content-Type', 'text/html');
    response.end(
      `<iframe src="${server.url}/embed/study/${id}" width="640" height="480"></iframe>`,
    );
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void club.close());
  await once(club, 'listening');

  const page = await visit(server, 'about:blank', desktop);
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
      Object.defineProperty(window, name, { get: refuse });
    }
  });
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  page.on('websocket', (socket) => asked.push(socket.url()));
  await page.goto(`http://localhost:${(club.address() as AddressInfo).port}`);
  const viewer = page.frameLocator('iframe');
  await viewer.getByRole('button', { name: 'Next move' }).click();
  await expectDrawn(viewer, 'a red mark on 15 and a green arrow from 8 to 11');
  await viewer.getByText('The usual start.').waitFor();
  await page.keyboard.press('ArrowDown');
  await viewer.locator('[data-piece][data-name="14"]').waitFor();

  await viewer.getByLabel('Chapter').selectOption('Find it');
  const link = viewer.getByRole('link', { name: 'Solve it on Crownhead' });
  expect(await link.getAttribute('href')).toBe(`/study/${id}/part2`);
  expect(await viewer.locator('body').textContent()).not.toMatch(/11-15|usual start/);
  expect(
    asked.filter((url) => /\/api\/(?!v1\/studies\/)|service-worker|\/worker-/.test(url)),
  ).toEqual([]);
});
