// Finding, challenging, talking, blocking and moderating, through the API.
import { expect, test } from 'vitest';
import type { Got } from '../../../web/src/shared/api/types';
import { clean, verdict } from '../coins/audit';
import { challenge } from '../features/match/screen';
import {
  account,
  beat,
  Client,
  guest,
  password,
  play,
  quickMatch,
  startServer,
  usualTerms,
  visitor,
} from '../harness';
import { crownhead } from '../harness/operator';
import { act, chatOf, idOf, lettersOf, namesAt, refused, staff } from './steps';

test('a search finds accounts by the start of their names, in any spelling', async () => {
  const server = await startServer();
  for (const name of ['Émile', 'emma', 'Em%ily', 'Иван', 'Banned Em']) await account(server, name);
  crownhead('account', 'ban', 'Banned Em', server.place);
  const seeker = await visitor(server);
  const find = (q: string) => namesAt(seeker, `/players?q=${encodeURIComponent(q)}`);
  expect(await find(' EM')).toEqual(['Em%ily', 'emma']);
  expect(await find('e\u0301m')).toEqual(['Émile']);
  expect(await find('ив')).toEqual(['Иван']);
  for (const q of ['', '%', '_', "' OR 1=1 --", 'banned', '\0'])
    expect(await find(q), q).toEqual([]);
  expect(crownhead('account', 'list', server.place).stdout).toMatch(
    /^ +id +joined +role +status +name\n +1 +\d{4}-\d\d-\d\d +none +active +Émile\n[^]* banned +Banned Em\n$/,
  );
});

test('a profile tells where a player is and the score, but not to someone whom they blocked', async () => {
  const server = await startServer({ 'pairing.anyone_ms': 0 });
  const [ann, bob] = [await account(server, 'Ann'), await account(server, 'Bob')];
  await beat(ann, bob);
  const standing = `/players/${await idOf(bob)}/standing`;
  await ann.request('PUT', `/me/following/${await idOf(bob)}`);
  const score = { wins: 1, draws: 0, losses: 0 };
  expect(await ann.get(standing)).toMatchObject({
    online: true,
    playing: false,
    following: true,
    score,
  });

  const friendly = await challenge([bob, await guest(server)], {});
  expect(await ann.get(standing)).toMatchObject({ playing: true, match: null });
  await bob.send({ type: 'resign', match: friendly.match });
  await bob.next('paired');
  const { match } = await quickMatch(bob, await guest(server));
  expect(await ann.get('/me/following')).toMatchObject({ players: [{ name: 'Bob', match }] });

  await bob.request('PUT', `/me/blocks/${await idOf(ann)}`);
  expect(await ann.get(standing)).toMatchObject({ online: false, match: null, following: false });
  await refused(ann.request('PUT', `/me/blocks/${await idOf(ann)}`), 'yourself');
});

test('a challenge reaches every tab of its player, and nobody else can answer it', async () => {
  const server = await startServer();
  const [ann, bob, cy] = [await account(server, 'Ann'), await guest(server), await guest(server)];
  const tab = new Client(server.url);
  tab.token = bob.token;
  await tab.connect();
  const terms = { type: 'challenge', ...usualTerms, to: await idOf(bob) } as const;
  await refused(ann.send({ ...terms, to: 999 }), 'unknown_player');
  await refused(bob.send(terms), 'own_challenge');

  const { match, code } = await ann.send(terms);
  for (const client of [bob, tab])
    expect(await client.next('challenged')).toMatchObject({ match, code, name: 'Ann' });
  await refused(cy.send({ type: 'join', code }), 'not_invited');
  await refused(cy.send({ type: 'decline', match }), 'not_invited');
  for (const client of [bob, tab]) await client.send({ type: 'decline', match });
  await tab.next('inbox', ({ challenges, unread }) => challenges.length + unread === 0);
  expect(await ann.snapshot(match)).toMatchObject({
    rated: false,
    result: { reason: 'declined' },
  });

  const again = await ann.send(terms);
  await bob.send({ type: 'join', code: again.code });
  await ann.next('paired');
  expect(await lettersOf(bob)).toEqual([]);
  tab.disconnect();
  expect(verdict(server)).toMatchObject(clean);
});

test('an open challenge is in the lobby while its maker is there and a seat is empty', async () => {
  const server = await startServer();
  const [ann, bob, cy] = [await account(server, 'Ann'), await guest(server), await guest(server)];
  const open = async (reader: Client) => (await reader.get<Got<'/lobby'>>('/lobby')).challenges;
  await ann.request('PUT', `/me/blocks/${await idOf(cy)}`);
  const { code } = await ann.send({
    type: 'challenge',
    game: 'chess',
    clock: 'untimed',
    open: true,
  });
  expect(await open(bob)).toMatchObject([{ code, name: 'Ann', clock: 'untimed' }]);
  expect(await open(cy)).toEqual([]);
  await refused(cy.send({ type: 'join', code }), 'blocked');

  ann.disconnect();
  await expect.poll(() => open(bob)).toEqual([]);
  await ann.connect();
  expect(await open(bob)).toHaveLength(1);
  await bob.send({ type: 'join', code });
  expect(await open(bob)).toEqual([]);
});

test('each room hears itself, and the players hear the spectators only at the end', async () => {
  const server = await startServer();
  const [ann, bob, fan] = [
    await account(server, 'Ann'),
    await guest(server),
    await account(server, 'Fan'),
  ];
  const { match } = await quickMatch(ann, bob);
  const passer = await visitor(server);
  for (const client of [fan, passer]) await client.send({ type: 'watch', match });

  await fan.send({ type: 'say', match, text: 'Play 11-15!' });
  await ann.send({ type: 'say', match, text: '<b>Hi</b>\nthere' });
  await bob.send({ type: 'say', match, phrase: 'good_luck' });
  await refused(bob.send({ type: 'say', match, text: 'Hi' }), 'account_required');
  await refused(ann.send({ type: 'say', match, text: 'a'.repeat(201) }), 'bad_text');
  await refused(passer.send({ type: 'say', match, phrase: 'hello' }), 'unauthorized');
  expect(await bob.next('chat')).toMatchObject({
    match,
    from: await idOf(ann),
    text: '<b>Hi</b> there',
  });
  expect(await chatOf(ann, match)).toEqual(['<b>Hi</b> there', 'Good luck!']);

  await bob.send({ type: 'resign', match });
  await fan.send({ type: 'say', match, phrase: 'applause' });
  await bob.next('chat', ({ room }) => room === 'spectators');
  expect(await chatOf(bob, match)).toEqual(['Play 11-15!', '<b>Hi</b> there', 'Good luck!', '👏']);
  expect(await chatOf(passer, match)).toEqual(['Play 11-15!', '👏']);
  expect([(await passer.next('chat')).text, (await passer.next('chat')).text]).toEqual([
    'Play 11-15!',
    '👏',
  ]);
});

test('a blocked player is not heard, and can neither challenge nor ask for a rematch', async () => {
  const server = await startServer();
  const [ann, bob] = [await account(server, 'Ann'), await account(server, 'Bob')];
  const { match } = await quickMatch(ann, bob);
  await ann.request('PUT', `/me/blocks/${await idOf(bob)}`);
  await bob.send({ type: 'say', match, text: 'Unheard' });
  await ann.send({ type: 'say', match, text: 'Bye' });
  expect((await ann.next('chat')).text).toBe('Bye');
  expect(await chatOf(ann, match)).toEqual(['Bye']);

  await ann.send({ type: 'resign', match });
  await refused(bob.send({ type: 'rematch', match }), 'blocked');
  const terms = { type: 'challenge', ...usualTerms, to: await idOf(ann) } as const;
  await refused(bob.send(terms), 'blocked');
  await ann.request('DELETE', `/me/blocks/${await idOf(bob)}`);
  await bob.send(terms);
});

test('a moderator mutes, renames, resets and bans, and voids a match with all its coins', async () => {
  const server = await startServer();
  const [mo, ann, bob] = [
    await staff(server, 'Mo'),
    await account(server, 'Ann'),
    await account(server, 'Bob'),
  ];
  const [id, table] = [await idOf(bob), await quickMatch(ann, bob, { stake: 100 })];
  const { match } = table;
  const fan = await account(server, 'Fan');
  await fan.send({ type: 'back', match, seat: 0, coins: 40 });
  await play(table, 2);

  await act(mo, id, 'mute', { duration_ms: 60_000 });
  await refused(bob.send({ type: 'say', match, phrase: 'hello' }), 'muted');
  await act(mo, id, 'unmute');
  await bob.send({ type: 'say', match, phrase: 'hello' });
  await refused(act(mo, id, 'rename', { name: 'ann' }), 'name_taken');
  await act(mo, id, 'rename', { name: 'Robert' });

  const voiding = () => mo.request('POST', `/admin/matches/${match}/void`, { why: 'Rigged.' });
  await voiding();
  await refused(voiding(), 'wrong_phase');
  for (const client of [fan, ann, bob])
    expect(await client.me()).toMatchObject({ coins: 1000, ratings: { overall: { games: 0 } } });
  expect((await lettersOf(bob)).map(({ kind, text }) => `${kind}: ${text}`)).toEqual([
    'void: Rigged.',
    'rename: To rename.',
    'unmute: To unmute.',
    'mute: To mute.',
  ]);

  const reset = await act(mo, id, 'reset');
  await refused(bob.me(), 'unauthorized');
  await bob.request('POST', '/sessions', { name: 'Robert', password: reset.password });
  await act(mo, id, 'ban');
  await refused(
    bob.request('POST', '/sessions', { name: 'Robert', password: reset.password }),
    'banned',
  );
  const { entries } = await mo.get<Got<'/admin/log'>>('/admin/log');
  expect(entries.map(({ action }) => action)).toEqual([
    'ban',
    'reset',
    'void',
    'rename',
    'unmute',
    'mute',
    'role',
  ]);
  expect(verdict(server)).toMatchObject(clean);
});

test('a banned guest loses their match, and their browser gets no new player', async () => {
  const server = await startServer();
  const [mo, pest, other] = [await staff(server, 'Mo'), await guest(server), await guest(server)];
  const id = await idOf(pest);
  await play(await quickMatch(pest, other), 2);
  await refused(act(mo, id, 'rename', { name: 'Pest' }), 'not_an_account');
  await act(mo, id, 'ban');
  await other.next('event', ({ kind }) => kind === 'finished');
  await refused(pest.request('POST', '/guests'), 'banned');
  await refused(pest.request('POST', '/accounts', { name: 'Pest', password }), 'banned');
  expect(await mo.get(`/admin/players?q=${id}`)).toMatchObject({
    players: [{ guest: true, banned: true }],
  });
  expect(verdict(server)).toMatchObject(clean);
  await act(mo, id, 'unban');
  expect(await pest.me()).toMatchObject({ id, guest: true });
});

test('a class gets all its accounts or none', async () => {
  const server = await startServer();
  const mo = await staff(server, 'Mo');
  const create = (names: string[]) =>
    mo.request<Got<'/admin/accounts', 'post'>>('POST', '/admin/accounts', {
      names,
      why: 'Year 5',
    });
  await expect(create(['Otter', 'x'])).rejects.toThrow('"x": A name has');
  await expect(create(['Otter', 'Wren', 'otter'])).rejects.toThrow('"otter": That name is taken');
  expect(await namesAt(mo, '/players?q=o')).toEqual([]);
  // The first answer is lost.
  await create(['Otter', 'Wren']);
  await refused(create(['Otter', 'Lark']), 'name_taken');
  const [otter] = (await create(['Otter', 'Wren'])).accounts;
  const pupil = new Client(server.url);
  await pupil.request('POST', '/sessions', { name: 'otter', password: otter?.password });
  expect(await pupil.me()).toMatchObject({ id: otter?.id, coins: 1000, role: 'none' });
  await refused(create(['Otter', 'Wren']), 'name_taken');
});

test('the download has all that an account did with others, and deletion leaves none of it', async () => {
  const server = await startServer();
  const [mo, ann, bob] = [
    await staff(server, 'Mo'),
    await account(server, 'Ann'),
    await account(server, 'Bob'),
  ];
  const [annId, bobId] = [await idOf(ann), await idOf(bob)];
  const table = await challenge([ann, bob], {});
  const { match } = table;
  await play(table, ['11-15', '23-19', '8-11']);
  for (const client of [ann, bob]) await client.send({ type: 'take_back', match });
  await ann.send({ type: 'say', match, text: 'Secret of Ann' });
  await ann.send({ type: 'resign', match });
  await ann.send({ type: 'challenge', ...usualTerms, to: bobId });
  await ann.request('PUT', `/me/following/${bobId}`);
  await bob.request('PUT', `/me/following/${annId}`);
  await ann.request('PUT', `/me/blocks/${await idOf(mo)}`);
  await ann.request('POST', '/reports', { player: bobId, reason: 'Secret of Ann', match });
  await bob.request('POST', '/reports', { player: annId, reason: 'Secret about Ann', match });
  await act(mo, annId, 'rename', { name: 'Anna', why: 'Secret about Ann' });

  expect(await ann.get('/me/export')).toMatchObject({
    matches: [{ moves: ['11-15', '23-19'] }],
    following: [{ name: 'Bob' }],
    blocks: [{ name: 'Mo' }],
    chat: [{ text: 'Secret of Ann' }],
    inbox: [{ kind: 'rename' }],
    reports: [{ reason: 'Secret of Ann' }],
    moderation: [{ action: 'rename', detail: 'Ann' }],
  });
  await ann.request('DELETE', '/me', { password });
  const left = [
    await mo.get('/admin/reports'),
    await mo.get('/admin/log'),
    await bob.get('/me/export'),
  ];
  expect(JSON.stringify(left)).not.toMatch(/Secret|"Anna?"/);
  expect(left).toMatchObject([{ total: 1 }, { total: 2 }, { following: [], inbox: [] }]);
  expect(await chatOf(bob, match)).toEqual([]);
});

test('old chat is deleted, unless a report keeps it', async () => {
  const server = await startServer({ 'chat.keep_ms': 1000, 'cleanup.period_ms': 100 });
  const [mo, ann, bob] = [
    await staff(server, 'Mo'),
    await account(server, 'Ann'),
    await account(server, 'Bob'),
  ];
  const kept = await challenge([ann, bob], {});
  await ann.send({ type: 'say', match: kept.match, text: 'Evidence' });
  const report = { player: await idOf(ann), reason: 'Rude', match: kept.match };
  const first = await bob.request('POST', '/reports', report);
  expect(await bob.request('POST', '/reports', report)).toEqual(first);
  const other = await challenge([await guest(server), await guest(server)], {});
  await ann.send({ type: 'say', match: other.match, text: 'Passing' });

  await expect.poll(() => ann.get('/me/export')).toMatchObject({ chat: [{ text: 'Evidence' }] });
  expect(await chatOf(bob, kept.match)).toEqual([]);
  expect(await mo.get('/admin/reports')).toMatchObject({
    reports: [{ reporter: { name: 'Bob' }, match: kept.match, chat: [{ text: 'Evidence' }] }],
  });
});
