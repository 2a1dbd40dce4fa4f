// Perft beside Stockfish's, and `pgn check` beside pgn-extract: whole processes on one thread, taking
// turns. Each figure is the best of five runs, less the best time of a run that does nothing.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../tests/e2e/harness/operator';
import { program } from '../../tests/e2e/harness/server';
import { picker, positionOf } from '../../web/src/games/chess/rules/testing';

type Run = () => string;

const running =
  (command: string, words: string[], input = ''): Run =>
  () =>
    execFileSync(command, words, { input, encoding: 'utf8', stdio: 'pipe' });

/** Each is some work, and a run with none. */
function compare(name: string, ours: [Run, Run], theirs: [Run, Run]): void {
  const runs = [...ours, ...theirs];
  const best = runs.map(() => Infinity);
  for (let round = 0; round < 5; round++) {
    runs.forEach((run, index) => {
      const start = performance.now();
      run();
      best[index] = Math.min(best[index] ?? 0, performance.now() - start);
    });
  }
  const [own = 0, ownIdle = 0, peer = 0, peerIdle = 0] = best;
  const [ourMs, theirMs] = [own - ownIdle, peer - peerIdle];
  console.log(
    `${name}: ${ourMs.toFixed()} ms against ${theirMs.toFixed()} ms, ${(theirMs / ourMs).toFixed(2)} times`,
  );
}

test.each([
  ['the start', 6, 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1'],
  ['Kiwipete', 5, 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1'],
  ['a rook ending', 7, '8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1'],
])('perft of %s', (name, depth, fen) => {
  const ours = (plies: number) =>
    running(program, ['perft', 'chess', String(plies), '--fen', fen]);
  const theirs = (plies: number) =>
    running('/usr/games/stockfish', [], `position fen ${fen}\ngo perft ${plies}\n`);
  expect(theirs(depth)()).toContain(`Nodes searched: ${parseInt(ours(depth)())}\n`);
  compare(`Perft ${depth} of ${name}`, [ours(depth), ours(1)], [theirs(depth), theirs(1)]);
});

/** Random games of up to 80 plies, in lines of ten. */
function gamesOf(count: number, note: string): string {
  const pick = picker(3);
  const game = (_: unknown, round: number) => {
    let text = `[Event "Club night"]\n[Site "?"]\n[Date "2024.02.09"]\n[Round "${round}"]\n`;
    text += '[White "Ada"]\n[Black "Bo"]\n[Result "*"]\n';
    for (let [position, ply] = [positionOf(), 0]; ply < 80; ply++) {
      const texts = position.offers
        .map((offer) => offer.text)
        .filter((move) => !move.endsWith('#'));
      if (texts.length === 0) break;
      const move = position.play(pick(texts));
      text += `${ply % 10 === 0 ? '\n' : ' '}${ply % 2 === 0 ? `${ply / 2 + 1}. ` : ''}${move.text}${note}`;
      position = move.after;
    }
    return `${text} *\n\n`;
  };
  return Array.from({ length: count }, game).join('');
}

test.each([
  ['bare moves', ''],
  ['moves with clocks', ' {[%clk 0:04:58]}'],
])('checking 40,000 games of %s', (name, note) => {
  const [file, empty] = ['games.pgn', 'empty.pgn'].map((one) => join(scratchFolder(), one)) as [
    string,
    string,
  ];
  writeFileSync(file, gamesOf(2000, note).repeat(20));
  writeFileSync(empty, '');
  const ours = (path: string) => running(program, ['pgn', 'check', path]);
  const theirs = (path: string) =>
    running('/usr/games/pgn-extract', ['-r', '-s', '--quiet', path]);
  expect(ours(file)()).toContain('40,000 legal');
  compare(`40,000 games of ${name}`, [ours(file), ours(empty)], [theirs(file), theirs(empty)]);
});
