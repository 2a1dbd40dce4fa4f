// The browser's engine and the program's are one engine.
import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { engine } from '../../../../web/src/games/draughts/engine/testing';
import { program } from '../../harness/server';

const games = `english international russian brazilian pool italian spanish czech turkish frisian
  canadian antidraughts frysk breakthrough thai dameo`.split(/\s+/);

test.each(games)('WebAssembly searches the same nodes as the program in %s', (game) => {
  const printed = execFileSync(program, ['bench', game, '--depth', '6', '--json']).toString();
  expect(JSON.parse(printed)).toMatchObject({ nodes: engine.bench(game, 6) });
});
