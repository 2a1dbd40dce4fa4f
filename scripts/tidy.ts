// Runs clang-tidy on the named files. Headers are most of the work, so it takes each target's files
// as one, as the build does, and precompiles the large ones. It passes over a unit that was clean
// with the same inputs.
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import pLimit from 'p-limit';

const folder = 'build/lint';
const stamps = join(folder, 'clean');
const settings = ['.clang-tidy', 'tests/.clang-tidy', import.meta.filename];
// A precompiled header is accepted only under the flags that it was made with.
const commonFlags = ['-std=c++20', '-O0', '-fmath-errno', '-pthread', '-DGTEST_HAS_PTHREAD=1'];
const largeHeaders = [
  ...['algorithm', 'chrono', 'functional', 'memory', 'string', 'variant', 'vector'],
  ...['boost/asio/ip/tcp.hpp', 'boost/json/value.hpp', 'CLI/CLI.hpp', 'fmt/format.h'],
  ...['gmock/gmock.h', 'gtest/gtest.h'],
];
const filesWorthPrecompiling = 5;

interface Unit {
  files: string[];
  /** Written once the files are clean, and named after all that decides that. */
  stamp: string;
  /** Only those that the files reach anyway. */
  headers: string[];
}

interface Command {
  'input-file': string;
  'command-line': string[];
  'file-deps': string[];
}

interface Scan {
  'translation-units': { commands: Command[] }[];
}

const inTurn = pLimit(availableParallelism());
const run = (program: string, ...words: string[]) =>
  inTurn(() => promisify(execFile)(program, words, { maxBuffer: 2 ** 29 }));
const hash = (content: string | Buffer) => createHash('sha1').update(content).digest('hex');

const fileHashes = new Map<string, string>();
function hashOfFile(path: string): string {
  const known = fileHashes.get(path) ?? hash(readFileSync(path));
  fileHashes.set(path, known);
  return known;
}

async function unitsOf(files: string[]): Promise<Unit[]> {
  const database = `--compilation-database=${folder}/compile_commands.json`;
  const { stdout } = await run('clang-scan-deps-22', database, '--format=experimental-full');
  const commands = (JSON.parse(stdout) as Scan)['translation-units'].flatMap(
    (one) => one.commands,
  );
  const targets = new Map<string, Command[]>();
  for (const file of files) {
    const command = commands.find((one) => one['input-file'] === resolve(file));
    const target = /\S*CMakeFiles\/[^/]+\.dir/.exec(
      command?.['command-line'].join(' ') ?? '',
    )?.[0];
    if (!command || !target) throw new Error(`${file} is in no CMake target.`);
    // The fuzz targets' names clash, so the build too takes them one by one.
    const unit = file.startsWith('tests/fuzz/') ? file : target;
    targets.set(unit, [...(targets.get(unit) ?? []), command]);
  }
  return [...targets.values()].map((group) => {
    const reached = [...new Set(group.flatMap((one) => one['file-deps']))];
    const lines = group.flatMap((one) => one['command-line']);
    return {
      files: group.map((one) => one['input-file']),
      stamp: join(stamps, hash([...lines, ...[...reached, ...settings].map(hashOfFile)].join())),
      headers: largeHeaders.filter((name) => reached.some((path) => path.endsWith(`/${name}`))),
    };
  });
}

async function precompile(headers: string[]): Promise<{ headers: string[]; path: string }> {
  const source = join(folder, `${hash(headers.join())}.hpp`);
  const path = resolve(`${source}.pch`);
  writeFileSync(source, headers.map((name) => `#include <${name}>\n`).join(''));
  await run('clang++-22', ...commonFlags, '-fpch-instantiate-templates', source, '-o', path);
  return { headers, path };
}

/** The sets of headers that several of the units have, largest first. */
function sharedHeaders(units: Unit[]): string[][] {
  const sets = units.map(({ headers }) => headers.join());
  return [...new Set(sets)]
    .filter((set) => set && sets.filter((one) => one === set).length >= filesWorthPrecompiling)
    .map((set) => set.split(','))
    .sort((one, other) => other.length - one.length);
}

mkdirSync(stamps, { recursive: true });
const units = (await unitsOf(process.argv.slice(2))).filter(({ stamp }) => !existsSync(stamp));
const precompiled = await Promise.all(sharedHeaders(units).map(precompile));

await Promise.all(
  units.map(async ({ files, stamp, headers }) => {
    const best = precompiled.find((one) => one.headers.every((name) => headers.includes(name)));
    const flags = [...commonFlags, ...(best ? ['-include-pch', best.path] : [])];
    const others = files.slice(0, -1).map((file) => `-include${file}`);
    const extras = [...flags, ...others].map((flag) => `--extra-arg=${flag}`);
    try {
      await run('clang-tidy-22', '-p', folder, '--quiet', ...extras, ...files.slice(-1));
      writeFileSync(stamp, '');
    } catch (failure) {
      console.error((failure as { stdout: string }).stdout || failure);
      process.exitCode = 1;
    }
  }),
);
