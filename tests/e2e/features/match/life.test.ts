import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import {
  account,
  beat,
  desktop,
  guest,
  lostLinks,
  openPage,
  phone,
  play,
  quickMatch,
  getReady,
  refusals,
  startServer,
  usualTerms,
} from '../../harness';
import { databaseIn, sql } from '../../harness/operator';
import {
  button,
  expectBoard,
  expectResult,
  expectStatus,
  expectText,
  challenge,
  movesListed,
  openMatch,
  privateMatch,
  touch,
} from './screen';

const opening = ['11-15', '22-18', '15x22', '25x18'];
const start = 'B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12';

test('a player who was let down at the ready check searches again in one click', async () => {
  const server = await startServer({ 'match.ready_ms': 3000 });
  const [keen, absent] = [await guest(server), await guest(server)];
  const page = await openPage(server, '/', { ...phone, as: keen });
  await button(page, 'Play online').tap();
  await absent.send({ type: 'seek', ...usualTerms });
  await button(page, /I’m ready/).tap();
  await expectResult(page, /Called off[^]*didn’t confirm in time/);
  await button(page, 'Find another opponent').tap();
  await expect.poll(async () => (await keen.connect()).seek).toMatchObject(usualTerms);
});

test('until both have moved there is a timer, and either may abort', async () => {
  const server = await startServer();
  const page = await openMatch(server, await privateMatch(server), 1, phone);
  await expectStatus(page, /to move[^]*First move due in \d+ s/);
  await button(page, 'Abort').tap();
  await expectResult(page, /Called off/);
});

test('a draw is offered, declined, offered back and accepted; then comes a rematch', async () => {
  const server = await startServer();
  const table = await privateMatch(server);
  await play(table, opening);
  const [black, white] = [
    await openMatch(server, table, 0, phone),
    await openMatch(server, table, 1),
  ];
  await button(black, 'Offer a draw').tap();
  await expectStatus(white, /offers a draw/);
  await button(white, 'Decline').click();
  await expectStatus(black, /was declined/);
  expect(await button(black, 'Offer a draw').isDisabled()).toBe(true);
  await button(white, 'Offer a draw').click();
  await button(black, 'Accept draw').tap();
  await expectResult(white, /Draw[^]*Both players agreed/);

  await expectResult(white, /Rematch\s+\d+ s/);
  await button(white, 'Rematch').click();
  await expectResult(black, /Rematch\?/);
  await button(black, /Accept rematch/).tap();
  await expectStatus(white, /Your turn/);
  expect(white.url()).not.toContain(table.match);
  expect(black.url()).toBe(white.url());
  await expectBoard(black, start);
});

test('resigning asks once more, and the result shows what it cost', async () => {
  const server = await startServer();
  const players = [await account(server, 'Marion'), await account(server, 'Walter')] as const;
  const table = await quickMatch(...players, { stake: 50 });
  await play(table, opening);
  const page = await openMatch(server, table, 0, phone);
  await expectStatus(page, /Pot\s+100/);
  await button(page, 'Resign').tap();
  await button(page, 'Keep playing').tap();
  expect((await players[0].snapshot(table.match)).phase).toBe('playing');
  await button(page, 'Resign').tap();
  await button(page, 'Yes, resign').tap();
  await expectResult(page, /You lost[^]*You resigned[^]*1338 −162[^]*−50/);
  await expectText(page, '.gains-and-losses', /Overall\s+1338 −162[^]*opponent of 1500/);
});

test('the seventh game of the day brings no gain, and says so before and after', async () => {
  const server = await startServer({ 'pairing.anyone_ms': 0 });
  const [winner, loser] = [await guest(server), await guest(server)];
  for (let game = 1; game <= 6; game++) await beat(winner, loser);
  for (const client of [winner, loser]) await client.send({ type: 'seek', ...usualTerms });
  const { match } = await loser.next('paired');
  const page = await openPage(server, `/match/${match}`, { ...phone, as: winner });
  await expectText(page, '.overlay', /Win\s+0[^]*Your 7th game today/);
  await button(page, /I’m ready/).tap();
  await getReady(loser, match);
  await loser.send({ type: 'resign', match });
  await expectText(page, '.gains-and-losses', /No gain: 7th game today/);
});

test('the last turns before a draw by the move limit are counted down', async () => {
  const server = await startServer();
  const table = await privateMatch(server, { game: 'international', fen: 'W:WK47:BK1' });
  const page = await openMatch(server, table, 0, phone);
  await play(table, ['47-42', '1-6']);
  await expectStatus(page, /Draw by the move limit in 8 turns/);
});

test('an opponent who leaves is counted down, and loses', async () => {
  const server = await startServer({ 'match.reconnect_ms': 2000 });
  const table = await privateMatch(server);
  await play(table, opening);
  const page = await openMatch(server, table, 0, phone);
  table.seats[1].disconnect();
  await expectStatus(page, /Opponent left: [12] s/);
  await expectResult(page, /You won[^]*left the game/);
});

test('a clock shows tenths, and the game ends when it reaches zero', async () => {
  const server = await startServer();
  const table = await privateMatch(server, { clock: '0.17+0' });
  await play(table, opening.slice(0, 2));
  const page = await openMatch(server, table, 0, phone);
  await expect.poll(() => page.title()).toMatch(/Your turn/);
  await expectText(page, '.player-own .clock', /^0:0\d\.\d$/);
  await page.getByText('You ran out of time').waitFor();
  await expectText(page, '.player-own .clock', /^0:00\.0$/);
});

test('a restart of the server pauses the match until both are back', async () => {
  const server = await startServer();
  const table = await privateMatch(server);
  await play(table, opening);
  const page = await openMatch(server, table, 0, { ...phone, allowErrors: [lostLinks] });
  await server.restart();
  await expectStatus(page, /Paused: the server was away[^]*\d+ s/);
  await table.seats[1].connect();
  await expectStatus(page, /Your turn/);
  await touch(page, 8, 11);
  await expect
    .poll(async () => (await table.seats[1].snapshot(table.match)).moves)
    .toHaveLength(5);
});

test('a match that is found damaged at a restart is called off, and the page says so', async () => {
  const server = await startServer();
  const [ash, birch] = [await account(server, 'Ash'), await account(server, 'Birch')];
  const table = await challenge([ash, birch], { stake: 500 });
  await play(table, opening);
  const page = await openMatch(server, table, 0, { ...phone, allowErrors: [lostLinks] });
  await server.kill();
  sql(databaseIn(server.dataDir), "UPDATE events SET body = '{' WHERE seq = 9");
  await server.start();
  await page.getByText('it is called off, and nobody loses by it').waitFor();
  expect(await ash.me()).toMatchObject({ coins: 1000 });
  expect(server.log).toMatch(new RegExp(`cancelled, and its coins returned.*${table.match}`));
});

test('a spectator arrives midway, follows to the end, replays and downloads', async () => {
  const server = await startServer();
  const table = await privateMatch(server);
  const fen = async () => (await table.seats[0].snapshot(table.match)).fen;
  await play(table, opening.slice(0, 2));
  const midway = await fen();
  const page = await openMatch(server, table, null, desktop);
  await expectBoard(page, midway);
  await page.getByRole('img', { name: '1 watching' }).waitFor();
  await play(table, opening.slice(2));
  await table.seats[0].send({ type: 'resign', match: table.match });
  await expectResult(page, /won[^]*resigned/);
  await expect.poll(() => movesListed(page)).toEqual(opening);

  await button(page, '22-18').click();
  await expectBoard(page, midway);
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  await expectBoard(page, start);
  await button(page, 'Replay').click();
  await expectBoard(page, await fen());

  const downloading = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download PDN' }).click();
  const pdn = await readFile(await (await downloading).path(), 'utf8');
  expect(pdn).toMatch(/11-15[^]*22-18[^]*15x22[^]*25x18/);
});

test('an unknown match gets a real page', async () => {
  const page = await openPage(await startServer(), '/match/nowhere', { allowErrors: [refusals] });
  await expectText(page, 'main', /There is no such match/);
});
