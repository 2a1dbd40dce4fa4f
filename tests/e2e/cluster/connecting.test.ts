// How a node reaches its database and its bus: passwords, TLS, and servers that fail.
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo, type Socket } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { account, Postgres, Server, startPostgres, startServer } from '../harness';
import { newCertificate } from '../harness/certificate';
import { crownhead, scratchFolder } from '../harness/operator';
import { allTogether, startNats } from './cluster';

const serve = (...flags: string[]) => crownhead('serve', '--listen=127.0.0.1:0', ...flags);
const newDatabase = () => `--database=${startPostgres().createDatabase()}`;
const portOf = ({ url }: { url: string }) => Number(new URL(url).port);
const overTls = (port: number) => `--bus=tls://localhost:${port}`;

function setEnvironment(name: string, value: string): void {
  vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
}

/** For the name `localhost` alone, with the flags that give it to NATS. */
function busCertificate() {
  const { file, key } = newCertificate();
  return { file, flags: ['--tls', '--tlscert', file, '--tlskey', key] };
}

/** Greets as a NATS that requires TLS, and then says nothing. */
async function startMuteBus(port = 0) {
  const sockets: Socket[] = [];
  const bus = createServer((socket) => {
    sockets.push(socket.on('error', () => undefined));
    socket.write('INFO {"tls_required":true,"max_payload":1048576}\r\n');
    socket.once('data', () => bus.emit('handshake'));
  });
  onTestFinished(() => {
    bus.close();
    for (const socket of sockets) socket.destroy();
  });
  await once(bus.listen(port, '127.0.0.1'), 'listening');
  return bus;
}

test('a node that is started wrongly says why', async () => {
  const database = newDatabase();
  const nats = await startNats('--user', 'site', '--pass', 'right');

  expect(serve(`--bus=${nats.url}`).stderr).toMatch(/--bus requires --database/);
  expect(serve(database, '--bus=localhost').stderr).toMatch(/nats:\/\/HOST:PORT/);
  const refused = serve(database, `--bus=${nats.url.replace('//', '//site:mistaken@')}`);
  expect(refused.status).toBe(1);
  expect(refused.stderr).toMatch(/Can't connect to the bus.*Authentication/i);
  expect(refused.stderr).not.toContain('mistaken');
  const absent = `--bus-password-file=${join(scratchFolder(), 'absent')}`;
  expect(serve(database, `--bus=${nats.url}`, absent).stderr).toMatch(/absent: there is no such/);

  await nats.kill();
  expect(serve(database, `--bus=${nats.url}`).stderr).toMatch(/Can't connect to the bus/);
});

test('no password has to be on a command line, and none is logged', async () => {
  const secret = 'p@ss:/, "w\\örd';
  const postgres = startPostgres();
  const url = postgres.createDatabase();
  const rules = join(postgres.folder, 'data/pg_hba.conf');
  writeFileSync(rules, `local all crownhead scram-sha-256\n${readFileSync(rules, 'utf8')}`);
  Postgres.sql(
    url.replace('//crownhead@', '//postgres@'),
    `ALTER ROLE crownhead PASSWORD '${secret}'; SELECT pg_reload_conf()`,
  );
  const database = `--database=${url}`;
  await expect.poll(() => crownhead('audit', database).stderr).toMatch(/no password supplied/);
  setEnvironment('PGPASSWORD', secret);

  const old = await startServer();
  await account(old, 'Ada');
  await old.stop();
  expect(crownhead('move', old.place, database).status).toBe(0);
  expect(crownhead('account', 'ban', 'Ada', database).status).toBe(0);
  expect(crownhead('audit', database).status).toBe(0);

  const nats = await startNats('--user', 'site', '--pass', secret);
  const flags = [database, `--bus=${nats.url.replace('//', '//site@')}`];
  const file = join(scratchFolder(), 'password');
  writeFileSync(file, `\ufeff${secret}\r\n`);
  const talkative = { 'log.level': 'debug' };
  const nodes = [await startServer(talkative, [...flags, `--bus-password-file=${file}`])];
  setEnvironment('CROWNHEAD_BUS_PASSWORD', secret);
  nodes.push(await startServer(talkative, flags));
  await allTogether(nodes);

  await nats.kill();
  await nats.start('--user', 'site', '--pass', secret);
  for (const node of nodes) {
    await expect.poll(() => node.log).toContain('the bus is back');
    expect(node.output).not.toContain('p@ss');
  }
});

test('a password in the URL still does, and so does a token', async () => {
  const postgres = startPostgres();
  const enter = async (bus: string) => {
    const flags = [`--database=${postgres.createDatabase()}`, `--bus=${bus}`];
    await allTogether([await startServer({}, flags)]);
  };
  const byName = await startNats('--user', 'site', '--pass', 'a@b:c');
  const byToken = await startNats('--auth', 'sesame');
  await enter(byName.url.replace('//', '//site:a@b:c@'));
  await enter(byToken.url.replace('//', '//sesame@'));
  setEnvironment('CROWNHEAD_BUS_PASSWORD', 'sesame');
  await enter(byToken.url);
});

test('tls:// takes only a bus whose certificate is trusted', async () => {
  const database = newDatabase();
  const certificate = busCertificate();
  const plain = await startNats();
  const secure = await startNats(...certificate.flags);

  for (const nats of [plain, secure]) {
    const refused = serve(database, overTls(portOf(nats)));
    expect(refused).toMatchObject({ status: 1 });
    expect(refused.stderr).toMatch(/Can't connect to the bus/);
  }
  setEnvironment('SSL_CERT_FILE', certificate.file);
  await allTogether([await startServer({}, [database, overTls(portOf(secure))])]);
});

test('a bus that falls silent in the TLS handshake holds up no start and no return', async () => {
  const database = newDatabase();
  const certificate = busCertificate();
  setEnvironment('SSL_CERT_FILE', certificate.file);
  const nats = await startNats(...certificate.flags);
  const node = await startServer({}, [database, overTls(portOf(nats))]);

  const { port } = (await startMuteBus()).address() as AddressInfo;
  const newcomer = new Server({}, [database, overTls(port)]);
  onTestFinished(() => newcomer.kill().then(() => newcomer.dispose()));
  const starting = newcomer.start().catch(String);

  await nats.kill();
  const mute = await startMuteBus(portOf(nats));
  await once(mute, 'handshake');
  mute.close();
  await nats.start(...certificate.flags);
  await expect.poll(() => node.log).toContain('the bus is back');
  await allTogether([node]);
  expect(await starting).toMatch(/Can't connect to the bus \S+: Timeout/);
});

test('a node goes over to a server that only its first one told it of', async () => {
  const certificate = busCertificate();
  setEnvironment('SSL_CERT_FILE', certificate.file);
  const flags = [
    ...certificate.flags,
    '--cluster_name',
    'bus',
    '--cluster',
    'nats://127.0.0.1:-1',
  ];
  const first = await startNats(...flags);
  const routeLine = /route connections on (\S+)/;
  await expect.poll(() => first.log).toMatch(routeLine);
  const route = routeLine.exec(first.log)?.[1] ?? '';
  await startNats(...flags, '--routes', `nats://${route}`);
  await expect.poll(() => first.log).toContain('Route connection created');
  const node = await startServer({}, [newDatabase(), overTls(portOf(first))]);

  await first.kill();
  await expect.poll(() => node.log).toContain('the bus is back');
  await allTogether([node]);
});
