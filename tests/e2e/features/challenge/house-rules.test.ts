import { expect, test } from 'vitest';
import { desktop, phone, startServer } from '../../harness';
import { arriveAtMatch, expectOnPage, follow, press, visit } from '../../harness/pages';
import { button, click, expectStatus, expectText, movesListed } from '../match/screen';

const rules = /House rules: Capturing is optional/;

test('a guest reads the house rules, passes over a capture, and the record reads back', async () => {
  const server = await startServer();
  const host = await visit(server, '/', desktop);
  await press(host, 'Play a friend');
  const terms = host.getByRole('dialog');
  await terms.getByText('House rules').click();
  await terms.getByLabel('Game').selectOption('russian');
  expect(await terms.locator('details').getByRole('switch').count()).toBe(1);
  await terms.getByLabel('Game').selectOption('english');
  expect(await terms.locator('details').getByRole('switch').count()).toBe(3);
  await terms.getByRole('switch', { name: 'Capturing is optional' }).check();
  await terms.getByRole('radio', { name: 'White' }).check();
  await terms.getByRole('switch', { name: 'Show it in the lobby' }).check();
  await press(host, 'Post the challenge');
  const match = await arriveAtMatch(host);
  await expectText(host, '.challenge', rules);

  const guest = await visit(server, '/', phone);
  await expectText(guest, '.waiting-list', rules);
  await button(guest, /^View/).click();
  await expectText(guest, '.challenge', rules);
  await press(guest, 'Accept');
  for (const page of [host, guest]) await button(page, 'I’m ready').click();

  const moves = ['11-15', '22-18', '9-13'];
  for (const [ply, move] of moves.entries()) {
    const mover = ply % 2 === 0 ? guest : host;
    await expectStatus(mover, /Your turn/);
    await click(mover, ...move.split('-'));
  }
  await expect.poll(() => movesListed(host)).toEqual(moves);
  await expectStatus(guest, rules);

  const spectator = await visit(server, `/match/${match}`, desktop);
  await expectText(spectator, '.about', rules);
  await press(host, 'Resign');
  await press(host, 'Yes, resign');
  for (const page of [host, guest])
    await button(page, /rematch/i)
      .first()
      .click();
  await guest.waitForURL((url) => !url.pathname.endsWith(match));
  await expectText(guest, '.about', rules);

  await follow(spectator, 'Analyse');
  await expectText(spectator, '.analysis-pane', rules);
  await spectator.reload();
  await expectText(spectator, '.analysis-pane', /11-15\s+22-18[^]+9-13/);
  await expectOnPage(spectator, 'No engine or review here');
  await press(spectator, 'Opening explorer');
  await expectOnPage(spectator, 'played without house rules');
});
