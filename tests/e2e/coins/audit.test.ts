import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { account, beat, startServer, type Server } from '../harness';
import { audit, clean, verdict } from './audit';

async function afterOneMatch(): Promise<{ server: Server; match: string; file: string }> {
  const server = await startServer();
  const [ann, bob] = await Promise.all([account(server, 'Ann'), account(server, 'Bob')]);
  const match = await beat(ann, bob, { stake: 50 });
  return { server, match, file: join(server.dataDir, 'crownhead.db') };
}

test('the audit is clean beside a running server, and after it is killed', async () => {
  const { server } = await afterOneMatch();
  expect(audit(server).stdout).toBe('1 match, 2 rating steps, 5 transfers: 0 problems\n');
  await server.kill();
  expect(verdict(server)).toMatchObject(clean);
});

test('an altered move fails the audit, which says where', async () => {
  const { server, match, file } = await afterOneMatch();
  await server.stop();
  const bytes = readFileSync(file, 'latin1');
  writeFileSync(file, bytes.replaceAll('"seat":0,"move"', '"seat":1,"move"'), 'latin1');

  const where = `match ${match}, event 8`;
  expect(verdict(server)).toMatchObject({ status: 1, ok: false, problems: [{ where }] });
  const { status, stdout, stderr } = audit(server);
  expect(status).toBe(1);
  expect(stdout).toContain(`${where}: `);
  expect(stderr).toContain('has 1 problem');
});

test('a damaged or missing database is named, and nothing is created', async () => {
  const { server, file } = await afterOneMatch();
  await server.stop();
  const sound = readFileSync(file);
  const ruins = [
    Buffer.from(sound).fill(0xff, sound.length / 2, sound.length / 2 + 8192),
    sound.subarray(0, sound.length / 2),
    Buffer.from('This is not a database.'.repeat(100)),
  ];
  for (const ruin of ruins) {
    writeFileSync(file, ruin);
    expect(verdict(server)).toMatchObject({ status: 1, ok: false });
    const { stdout, stderr } = audit(server);
    expect(stdout + stderr).toMatch(/damaged|malformed/);
  }

  const nowhere = join(server.dataDir, 'nowhere');
  const place = `--data=${nowhere}`;
  expect(verdict({ place })).toMatchObject({ status: 1, problems: [{ where: 'database' }] });
  expect(audit({ place }).stderr).toContain('there is no such file');
  expect(existsSync(nowhere)).toBe(false);
});
