// People on the site's own pages.
import { expect, test } from 'vitest';
import {
  account,
  desktop,
  guest,
  phone,
  play,
  refusals,
  startServer,
  usualTerms,
} from '../../harness';
import {
  arriveAtMatch,
  expectOnPage,
  expectText,
  fill,
  follow,
  press,
  signIn,
  visit,
} from '../../harness/pages';
import { idOf, staff } from '../../people/steps';
import {
  button,
  challenge,
  expectResult,
  expectStatus,
  movesListed,
  openMatch,
  settle,
  touch,
} from '../match/screen';

test('two strangers go from search to challenge, chat, block and report, and a moderator bans', async () => {
  const server = await startServer();
  const [annsClient, bobsClient] = [await account(server, 'Ann'), await account(server, 'Bobby')];
  const ann = await visit(server, '/', { ...phone, as: annsClient });
  const bob = await visit(server, '/watch', {
    ...desktop,
    as: bobsClient,
    allowErrors: [refusals],
  });

  await ann.getByLabel('Find a player').pressSequentially('bob');
  await follow(ann, 'Bobby');
  await expectOnPage(ann, 'You haven’t played each other yet.');
  await press(ann, 'Follow');
  await button(ann, 'Unfollow').waitFor();
  await follow(ann, 'Challenge');
  await ann.getByRole('heading', { name: 'Challenge Bobby' }).waitFor();
  await press(ann, 'Send the challenge');
  await expectOnPage(ann, 'Waiting for Bobby to answer');

  await expectOnPage(bob, 'Ann challenges you');
  await bob.reload();
  await press(bob, 'Accept');
  const match = await arriveAtMatch(bob);
  for (const page of [ann, bob]) await button(page, /I’m ready/).click();

  await button(bob, 'Good luck!').dblclick();
  await expectText(ann.locator('.toasts'), 'Bobby: Good luck!');
  const insult = '<img src=x onerror=alert(1)> you are useless';
  await bob.getByLabel('Write a message').fill(insult);
  await bob.keyboard.press('Enter');
  await expectText(ann.getByRole('log'), insult);
  await ann.reload();
  await ann.locator('.chat-slot').scrollIntoViewIfNeeded();
  await expect
    .poll(() => ann.locator('.chat-lines > p').allInnerTexts())
    .toEqual([expect.stringContaining('kept for 7 days'), 'Bobby Good luck!', `Bobby ${insult}`]);
  await press(ann, 'Mute the chat');
  expect(await ann.getByRole('log').count()).toBe(0);
  await press(ann, 'Mute the chat');

  await press(ann, 'Block or report Bobby');
  await press(ann, 'Block');
  await expectOnPage(ann, 'You have blocked them.');
  await fill(ann, { 'What happened?': 'He insulted me.' });
  await press(ann, 'Send the report');
  await expectOnPage(ann, 'A moderator will look at it.');
  await expect.poll(() => ann.getByRole('log').innerText()).not.toContain('useless');

  const mo = await visit(server, '/admin', { ...desktop, as: await staff(server, 'Mo') });
  await expectOnPage(mo, 'He insulted me.');
  await expectText(mo.locator('.evidence'), insult);
  await follow(mo, 'Act on this player');
  await press(mo, 'Ban');
  await fill(mo, { 'Why?': 'Insults.' });
  await mo.getByRole('dialog').getByRole('button', { name: 'Ban' }).click();
  await expectOnPage(mo, 'Mo banned Bobby');
  await follow(mo, 'Reports');
  await press(mo, 'Close the report');
  await fill(mo, { 'Why?': 'Banned.' });
  await mo.keyboard.press('Enter');
  await expectOnPage(mo, 'No reports');

  expect((await annsClient.snapshot(match)).result).not.toBeNull();
  await follow(bob, 'Sign in');
  await signIn(bob, 'Bobby');
  await expectOnPage(bob, 'This account is banned.');
});

test('the lobby shows friends, open challenges and a nearby pool, each one tap away', async () => {
  const server = await startServer();
  const [ann, bob, cy] = [
    await account(server, 'Ann'),
    await account(server, 'Bob'),
    await guest(server),
  ];
  await ann.request('PUT', `/me/following/${await idOf(bob)}`);
  await cy.send({ type: 'seek', ...usualTerms, clock: '3+2' });
  const page = await visit(server, '/', { ...phone, as: ann });
  await expectText(page.getByRole('region', { name: 'People' }), 'BobOnline');

  await press(page, 'Play online');
  await expectOnPage(page, 'Someone is waiting for English · 3+2.');
  await follow(page, 'Play the computer meanwhile');
  await expectOnPage(page, 'Level 3');
  await page.goBack();
  await press(page, 'Switch');
  await cy.send({ type: 'abort', match: await arriveAtMatch(page) });

  const host = await visit(server, '/', { ...desktop, as: bob });
  await press(host, 'Play a friend');
  await host.getByRole('radio', { name: 'Untimed' }).check();
  await host.getByRole('switch', { name: 'Show it in the lobby' }).check();
  await press(host, 'Post the challenge');
  const match = await arriveAtMatch(host);
  const passer = await visit(server, '/', phone);
  await press(passer, 'Play Bob: English · Untimed');
  expect(await arriveAtMatch(passer)).toBe(match);
  await button(passer, /I’m ready/).waitFor();
});

test('a move is taken back by agreement, in a match with no clocks', async () => {
  const server = await startServer();
  const table = await challenge([await guest(server), await guest(server)], { clock: 'untimed' });
  await play(table, ['11-15', '23-19', '8-11']);
  const [black, white] = [
    await openMatch(server, table, 0, phone),
    await openMatch(server, table, 1, phone),
  ];
  expect(await black.getByRole('timer').count()).toBe(0);
  await press(black, 'Ask to take your move back');
  await expectStatus(white, /asks to take a move back/);
  await press(white, 'Allow it');
  await expect.poll(() => movesListed(black)).toEqual(['11-15', '23-19']);
  await settle(black);
  await touch(black, 9, 14);
  await expect.poll(() => movesListed(white)).toEqual(['11-15', '23-19', '9-14']);
  const record = await (await fetch(`${server.url}/api/v1/matches/${table.match}.pdn`)).text();
  expect(record).toMatch(/\n1\. 11-15 23-19 2\. 9-14 \*/);
});

test('the inbox has what came while the player was away, and a challenge can be declined there', async () => {
  const server = await startServer({ 'match.reconnect_ms': 0 });
  const [ann, bob, mo] = [
    await account(server, 'Ann'),
    await account(server, 'Bob'),
    await staff(server, 'Mo'),
  ];
  const id = await idOf(ann);
  await play(await challenge([ann, bob], {}), 2);
  ann.disconnect();
  await bob.next('event', ({ kind }) => kind === 'finished');
  await mo.request('POST', `/admin/players/${id}/actions`, {
    action: 'warn',
    why: 'Finish your games.',
  });
  const { match } = await bob.send({ type: 'challenge', ...usualTerms, to: id });
  const host = await visit(server, `/match/${match}`, { as: bob });

  const page = await visit(server, '/watch', { ...phone, as: ann });
  await follow(page, 'Inbox: 3 unread');
  await expectOnPage(page, 'You lost while you were away');
  await expectOnPage(page, 'Finish your games.');
  await expect.poll(() => page.locator('.chip-inbox').count()).toBe(0);
  await press(page, 'Decline');
  await expectResult(host, /The challenge was declined/);
});

test('a teacher makes a class, and prints only its slips', async () => {
  const server = await startServer();
  const page = await visit(server, '/admin/accounts', {
    as: await staff(server, 'Mo'),
    allowErrors: [refusals],
  });
  await fill(page, { 'Names, one on each line': 'Otter\r\n\n Mo', 'Why?': 'Year 5' });
  await press(page, 'Create the accounts');
  await expectOnPage(page, '“Mo” is taken');
  await fill(page, { 'Names, one on each line': 'Otter\r\n\n Red\tKite ' });
  await button(page, 'Create the accounts').dblclick();
  await expectOnPage(page, '2 new accounts');
  await page.emulateMedia({ media: 'print' });
  const printed = await page.locator('body').innerText();
  expect(printed).not.toMatch(/Moderation|Print/);
  const [, secret = ''] = /Red Kite\s+Password\s+(\S+)/.exec(printed) ?? [];
  const pupil = await visit(server, '/sign-in');
  await signIn(pupil, 'Red Kite', secret);
  await pupil.getByRole('link', { name: 'Red Kite: your profile' }).waitFor();
});
