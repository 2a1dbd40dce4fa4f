// House rules in draughts, from the challenge to the record.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { Got } from '../../../web/src/shared/api/types';
import { clean, verdict } from '../coins/audit';
import { getReady, guest, play, startServer, usualTerms } from '../harness';
import { crownhead, scratchFolder } from '../harness/operator';
import { refused } from '../people/steps';
import { slowMatch } from '../slow/steps';

const terms = { type: 'challenge', ...usualTerms, game: 'english', seat: 0 } as const;

// Each player passes over a capture.
const declined = ['11-15', '22-18', '9-13', '24-20'];

test('a guest sees the rules, and they outlast a restart and hold in the rematch', async () => {
  const server = await startServer();
  const [host, friend] = [await guest(server), await guest(server)];
  const options = ['optional_capture', 'flying_kings'] as const;
  const { match, code } = await host.send({
    ...terms,
    options: [options[1], options[0]],
    open: true,
  });
  expect(await friend.snapshot(match)).toMatchObject({ options, rated: false });
  expect((await friend.get<Got<'/lobby'>>('/lobby')).challenges).toMatchObject([{ set_up: true }]);
  await refused(friend.send({ type: 'join', code, options: [] }), 'bad_command');
  await friend.send({ type: 'join', code });
  await Promise.all([getReady(host, match), getReady(friend, match)]);
  await play({ match, seats: [host, friend] }, declined.slice(0, 2));
  expect((await host.snapshot(match)).legal).toEqual(expect.arrayContaining(['15x22', '9-13']));

  await server.restart();
  await Promise.all([host.connect(), friend.connect()]);
  await play({ match, seats: [host, friend] }, declined.slice(2));
  await friend.send({ type: 'resign', match });
  for (const player of [host, friend]) await player.send({ type: 'rematch', match });
  const again = (await host.snapshot(match)).rematch ?? '';
  await expect.poll(async () => (await host.snapshot(again)).phase).toBe('playing');
  await play({ match: again, seats: [friend, host] }, declined);
  expect(verdict(server)).toMatchObject({ ...clean, matches: 2 });

  const me = await host.me();
  expect(await host.get(`/players/${me.id}/results`)).toMatchObject({ openings: [] });
  expect(await host.get('/me/export')).toMatchObject({ matches: [{ options }] });

  const download = async (path: string) => (await fetch(server.url + path)).text();
  const tag = '[HouseRules "optional_capture flying_kings"]';
  expect(await download(`/api/v1/matches/${match}.txt`)).toContain(tag);
  const file = join(scratchFolder(), 'match.pdn');
  writeFileSync(file, await download(`/api/v1/matches/${match}.pdn`));
  expect(crownhead('pdn', 'check', file).stdout).toBe('1 game, 1 legal, 4 plies\n');
});

test('a slow match from a set position is played by them', async () => {
  const server = await startServer();
  const table = await slowMatch([await guest(server), await guest(server)], {
    fen: 'B:W14,K29,30:B18,K1',
    options: ['backward_capture', 'flying_kings'],
  });
  await play(table, ['18x9', '29-4']);
  await server.restart();
  expect((await table.seats[0].snapshot(table.match)).legal).toContain('1-28');
  expect(verdict(server)).toMatchObject(clean);
});

test('they are for challenges, and only those that change the variant', async () => {
  const server = await startServer();
  const host = await guest(server);
  const { games } = await host.get<Got<'/settings'>>('/settings');
  expect(games.find(({ id }) => id === 'russian')?.options).toEqual(['optional_capture']);
  const options = ['flying_kings' as const];
  await refused(host.send({ ...terms, game: 'russian', options }), 'bad_command');
  await refused(host.send({ type: 'seek', ...usualTerms, options }), 'bad_command');
});
