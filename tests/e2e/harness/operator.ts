// What an operator does beside a server: reading its figures, its log and its files.
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { program, type Server } from './server';

export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'crownhead-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function crownhead(...words: string[]) {
  return spawnSync(program, words, { encoding: 'utf8', timeout: 30_000 });
}

/** By name with labels, such as `crownhead_build_info{version="1.0.0"}`. */
export async function figures(server: Server): Promise<Record<string, number | undefined>> {
  const text = await (await fetch(`${server.url}/metrics`)).text();
  const samples = [...text.matchAll(/^([^#].*) (\S+)$/gm)];
  return Object.fromEntries(samples.map(([, name = '', value]) => [name, Number(value)]));
}

export const figure = async (server: Server, name: string) => (await figures(server))[name];

export function logEntries(server: Server): Record<string, unknown>[] {
  const wholeLines = server.log.split('\n').slice(0, -1);
  return wholeLines.map((line) => JSON.parse(line) as Record<string, unknown>);
}

export const databaseIn = (folder: string) => join(folder, 'crownhead.db');

export function sql(database: string, statements: string): string {
  const words = ['-cmd', '.timeout 10000', database, statements];
  return execFileSync('sqlite3', words, { encoding: 'utf8' }).trim();
}

/** Each file's name and hash. */
export function fingerprint(folder: string): Record<string, string> {
  const hash = (name: string) =>
    createHash('sha256')
      .update(readFileSync(join(folder, name)))
      .digest('hex');
  return Object.fromEntries(readdirSync(folder).map((name) => [name, hash(name)]));
}

/** Keeps the server's writes waiting, as a stalled disk would, until the result is called. */
export async function stallWrites(server: Server): Promise<() => void> {
  const holder = spawn('sqlite3', ['-cmd', '.timeout 10000', databaseIn(server.dataDir)]);
  onTestFinished(() => void holder.kill());
  holder.stdin.write("BEGIN IMMEDIATE; SELECT 'held';\n");
  await once(holder.stdout, 'data');
  return () => void holder.stdin.end();
}

/** Changes a soft limit of the running server, such as `nofile` or `fsize`. */
export function setLimit(server: Server, limit: string, value: number | 'unlimited'): void {
  execFileSync('prlimit', [`--pid=${String(server.processId)}`, `--${limit}=${value}:`]);
}
