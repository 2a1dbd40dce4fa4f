// The settings that make a site its operator's own.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { challenge } from '../features/match/screen';
import {
  account,
  Client,
  guest,
  password,
  play,
  quickMatch,
  refusals,
  startServer,
  usualTerms,
  visitor,
} from '../harness';
import { crownhead, scratchFolder } from '../harness/operator';
import { expectOnPage, press, signUp, visit } from '../harness/pages';
import { idOf, refused } from '../people/steps';
import { loaded } from '../scenes/tour';

test('a club has its own name, logo, contact and games', async () => {
  const logo = join(scratchFolder(), 'logo.svg');
  writeFileSync(
    logo,
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><circle r="1"/></svg>',
  );
  const name = 'Dam & <Co> {{json}}';
  const server = await startServer({
    'site.name': name,
    'site.logo': logo,
    'site.contact': 'help@example.org',
    'site.games': '["chess", "American"]',
  });
  const page = await visit(server, '/how-to-play');
  await expect.poll(() => page.title()).toBe(`How to play · ${name}`);
  expect(await page.locator('.game-tile strong').allInnerTexts()).toEqual(['English', 'Chess']);
  expect(await page.locator('.brand img').getAttribute('src')).toBe('/logo');
  expect(await page.getByRole('link', { name: 'Contact' }).getAttribute('href')).toBe(
    'mailto:help@example.org',
  );
  expect(await page.content()).not.toContain('Crownhead');
  expect(await (await fetch(`${server.url}/manifest.webmanifest`)).json()).toMatchObject({ name });
  expect((await fetch(`${server.url}/logo`)).headers.get('content-security-policy')).toContain(
    'sandbox',
  );

  const player = await guest(server);
  for (const type of ['seek', 'challenge'] as const) {
    await refused(player.send({ type, ...usualTerms, game: 'whot' }), 'unknown_game');
  }
  const named = await startServer({ 'site.name': name });
  const html = await (await fetch(`${named.url}/how-to-play/chess`)).text();
  expect(html).toMatch(
    /<title>How to play Chess · Dam &amp; &lt;Co&gt; &#123;&#123;json}}<[^]*en passant/,
  );
});

test('a wrong logo or game stops the start, and says why', () => {
  const serve = (setting: string) =>
    crownhead('serve', `--data=${scratchFolder()}`, '--listen=127.0.0.1:0', '--set', setting)
      .stderr;
  expect(serve('site.logo=missing.png')).toContain("missing.png can't be read");
  expect(serve(`site.logo=${import.meta.dirname}/crowd.ts`)).toContain('neither a PNG nor an SVG');
  expect(serve('site.games=["shogi"]')).toContain("a list of games' ids");
  expect(serve('site.name=')).toContain('text of 1 to 60 bytes');
});

test('with no coins and no free text, no page mentions coins, and chat has only its phrases', async () => {
  const server = await startServer({ 'coins.enabled': false, 'chat.free_text': false });
  const [ann, bob, fan] = [
    await account(server, 'Ann'),
    await account(server, 'Bob'),
    await account(server, 'Fan'),
  ];
  await refused(ann.send({ type: 'seek', ...usualTerms, stake: 10 }), 'bad_amount');
  await refused(ann.send({ type: 'challenge', ...usualTerms, stake: 10 }), 'bad_amount');
  const called = await challenge([await guest(server), fan], {});
  await fan.send({ type: 'abort', match: called.match });
  const table = await quickMatch(ann, bob);
  await play(table, 2);
  await refused(fan.send({ type: 'back', match: table.match, seat: 0, coins: 5 }), 'bad_amount');
  await refused(ann.send({ type: 'say', match: table.match, text: 'Hi' }), 'bad_text');
  await ann.send({ type: 'say', match: table.match, phrase: 'hello' });
  const invited = await (await guest(server)).send({ type: 'challenge', ...usualTerms });

  const money = /\bcoins?\b|\bstake|\bpot\b|\bback(ing|er)|play money/i;
  const page = await visit(server, '/', { as: fan });
  await press(page, 'Play a friend');
  await expectOnPage(page, 'Starting position');
  expect(await page.locator('body').textContent()).not.toMatch(money);
  const matches = [table, called, invited].map(({ match }) => `/match/${match}`);
  const guides = ['english', 'chinese', 'whot', 'chess', 'tictactoe'].map(
    (id) => `/how-to-play/${id}`,
  );
  for (const path of [
    ...matches,
    ...guides,
    '/how-ratings-work',
    '/account',
    '/coins',
    `/players/${await idOf(fan)}`,
  ]) {
    await page.goto(path);
    await loaded(page);
    expect(await page.locator('body').textContent(), path).not.toMatch(money);
    expect(await (await fetch(server.url + path)).text(), path).not.toMatch(/stake|play money/i);
  }
});

test('a site that is by invitation only shows strangers nothing, and an invitation counts its uses', async () => {
  const server = await startServer({ 'site.invite_only': true });
  const stranger = await visitor(server);
  await refused(stranger.request('POST', '/guests'), 'invitation_required');
  for (const invitation of [undefined, 'WRONG']) {
    await refused(
      stranger.request('POST', '/accounts', { name: 'Eve', password, invitation }),
      'invitation_required',
    );
  }

  const link = crownhead('account', 'invite', '--uses', '2', server.place).stdout.trim();
  const page = await visit(server, '/', { allowErrors: [refusals] });
  await expectOnPage(page, 'This site is for invited players');
  await page.goto(link);
  await signUp(page, 'Ann');
  await expectOnPage(page, 'Play online');

  const form = { name: 'Bob', password, invitation: link.split('=')[1]?.toLowerCase() };
  await new Client(server.url).request('POST', '/accounts', form);
  const bob = new Client(server.url);
  await bob.request('POST', '/accounts', form);
  await refused(
    stranger.request('POST', '/accounts', { ...form, name: 'Eve' }),
    'invitation_required',
  );

  await bob.connect();
  const { match } = await bob.send({ type: 'challenge', ...usualTerms });
  for (const path of [
    '/players?q=b',
    '/players/1',
    '/lobby',
    '/leaderboards/overall',
    `/matches/${match}`,
  ]) {
    await refused(stranger.get(path), 'invitation_required');
  }
  await refused(stranger.send({ type: 'watch', match }), 'invitation_required');
  expect(await (await fetch(`${server.url}/match/${match}`)).text()).not.toContain('Bob');
  bob.disconnect();
});
