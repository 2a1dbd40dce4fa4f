import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { account, beat, play, program, quickMatch, startServer, type Server } from '../harness';
import { expectSignedOut, pairAnyone, refused, signIn, signUp, stranger } from './steps';

function operate({ place }: Pick<Server, 'place'>, ...words: string[]) {
  return spawnSync(program, ['account', ...words, place], { encoding: 'utf8' });
}

test('a ban ends the sockets, the match and the listing, until it is lifted', async () => {
  const server = await startServer({ ...pairAnyone, 'rating.leaderboard_games': 1 });
  const [ada, bea] = [await account(server, 'Ada'), await account(server, 'Bea')];
  await beat(ada, bea);
  const table = await quickMatch(ada, bea, { stake: 50 });
  await play(table, 2);

  expect(operate(server, 'ban', 'ADA')).toMatchObject({ status: 0, stdout: 'Ada is banned.\n' });
  await expectSignedOut(ada);
  await bea.next('event', (event) => event.match === table.match && event.kind === 'finished');
  expect((await bea.me()).coins).toBe(1050);
  expect(await bea.get('/leaderboards/overall')).toMatchObject({ entries: [{ name: 'Bea' }] });
  await refused(signIn(stranger(server), 'Ada'), 'banned');
  await refused(signIn(stranger(server), 'Ada', 'guess'), 'wrong_credentials');
  await refused(signUp(stranger(server), 'Ada'), 'name_taken');

  expect(operate(server, 'unban', 'Ada').stdout).toBe('Ada can sign in again.\n');
  expect((await signIn(stranger(server), 'Ada')).player.coins).toBe(950);
  expect(await bea.get('/leaderboards/overall')).toMatchObject({ total: 2 });
});

test('a ban while the server is stopped ends the match when it starts', async () => {
  const server = await startServer();
  const [ada, bea] = [await account(server, 'Ada'), await account(server, 'Bea')];
  const table = await quickMatch(ada, bea, { stake: 50 });
  await play(table, 2);
  await server.stop();

  expect(operate(server, 'ban', 'Ada').status).toBe(0);
  await server.start();
  await expect.poll(async () => (await bea.me()).coins).toBe(1050);
});

test('a new name reaches the open page, and frees the old one', async () => {
  const server = await startServer();
  const ada = await account(server, 'Rude Word');
  await account(server, 'Bea');

  expect(operate(server, 'rename', 'rude word', 'Ада').stdout).toBe('Rude Word is now Ада.\n');
  await ada.next('player', (push) => push.player.name === 'Ада');
  expect((await signIn(stranger(server), 'АДА')).player).toEqual(await ada.me());
  await signUp(stranger(server), 'Rude Word');
  expect(operate(server, 'rename', 'Ада', 'АДА').status).toBe(0);
  expect(operate(server, 'rename', 'Ада', 'BEA')).toMatchObject({
    status: 1,
    stderr: 'crownhead: That name is taken.\n',
  });
  expect(operate(server, 'rename', 'Ада', 'x').stderr).toMatch(/2 to 32 characters/);
});

test('a reset shuts out whoever had the password or the recovery code', async () => {
  const server = await startServer();
  const thief = stranger(server);
  const stolen = await signUp(thief, 'Ada');
  await thief.connect();
  const recover = (recovery_code?: string) =>
    stranger(server).request('POST', '/recoveries', {
      name: 'Ada',
      recovery_code,
      password: 'a new password',
    });

  const { stdout } = operate(server, 'reset-password', 'Ada');
  await expectSignedOut(thief);
  await refused(signIn(stranger(server), 'Ada'), 'wrong_credentials');
  await refused(recover(stolen.recovery_code), 'wrong_credentials');
  await signIn(stranger(server), 'Ada', /Password: (\S+)/.exec(stdout)?.[1] ?? '');
  await recover(/Recovery code: (\S+)/.exec(stdout)?.[1]);
});

test('a wrong name, folder or usage is named', async () => {
  const server = await startServer();
  expect(operate(server, 'ban', 'Nobody')).toMatchObject({
    status: 1,
    stderr: 'crownhead: No account is called "Nobody".\n',
  });
  const elsewhere = operate({ place: `--data=${join(server.dataDir, 'missing')}` }, 'ban', 'Ada');
  expect(elsewhere.status).toBe(1);
  expect(elsewhere.stderr).toMatch(/missing\/crownhead\.db: there is no such file/);
  expect(operate(server, 'ban').status).toBe(2);
});
