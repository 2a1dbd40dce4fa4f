import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { positionAt, replay } from '../../../shared/game/line';
import { RulesError } from './module';
import type { Position } from './position';
import { namesOf, rules, squareNamed } from './testing';
import { endOf, takenBy } from './types';

/** Every move that can be entered hop by hop, as `FROMxTO:TAKEN`. */
function enterable(position: Position, path?: number[]): string[] {
  if (!path) return position.movers.flatMap((from) => enterable(position, [from]));
  const progress = position.progress(path);
  if (progress?.next.length) {
    return progress.next.flatMap((hop) => enterable(position, [...path, hop.to]));
  }
  const move = position.play(progress?.ends[0]?.move ?? '');
  const ends = namesOf(position.layout, [move.from, endOf(move)]).replace(' ', 'x');
  return [`${ends}:${namesOf(position.layout, takenBy(move)).split(' ').sort().join()}`];
}

test('hop by hop, the browser reaches exactly the moves of every tabled position', () => {
  const table = new URL(
    '../../../../../tests/games/draughts/rules/positions.tsv',
    import.meta.url,
  );
  const rows = readFileSync(table, 'utf8')
    .split('\n')
    .filter((row) => /\t[WB]:/.test(row));
  expect(rows.length).toBeGreaterThan(100);
  for (const [game = '', fen, moves = ''] of rows.map((row) => row.split('\t'))) {
    const expected = moves
      .split(' ')
      .map((move) => move.replace(/(?<=:).*/, (taken) => taken.split(',').sort().join()));
    expect(new Set(enterable(rules(game).position(fen))), fen).toEqual(new Set(expected));
  }
});

test.each([
  ['english', '1', 1, 24],
  ['italian', '1', 0, 24],
  ['spanish', '1', 63, 24],
  ['russian', 'a1', 56, 24],
  ['turkish', 'a8', 0, 32],
  ['international', '46', 90, 40],
  ['canadian', '72', 142, 60],
  ['frysk', '46', 90, 10],
  ['thai', '1', 1, 16],
  ['dameo', 'a1', 56, 36],
])('in %s, square %s is cell %i, and %i men start', (game, name, cell, men) => {
  expect(squareNamed(rules(game).layout, name)).toBe(cell);
  expect(rules(game).position().pieces.size).toBe(men);
});

test('a Frisian king remembers its moves in a row, which a FEN does not', () => {
  const start = rules('frisian').position('W:WK46,50:BK6,1');
  const moves = ['46-41', '6-11', '41-37', '1-7', '37-42', '11-6'];
  const position = positionAt(replay({ start, moves: [] }, moves), moves.length);
  expect(namesOf(position.layout, position.movers)).toBe('50');
  expect(position.fault([squareNamed(position.layout, 42)])).toEqual({
    rule: 'king_move_limit',
    required: 3,
  });
});

test('a line works out only the moves that are new', () => {
  const line = replay({ start: rules('english').position(), moves: [] }, ['11-15', '23-19']);
  const longer = replay(line, ['11-15', '22-18', '15x22']);
  expect(longer.moves[0]).toBe(line.moves[0]);
  expect(longer.moves.map((move) => move.text)).toEqual(['11-15', '22-18', '15x22']);
  expect(positionAt(longer, 3).pieces.size).toBe(23);
});

function standingOf(game: string, fen: string, moves: string) {
  const start = rules(game).position(fen);
  return start.standingAfter(replay({ start, moves: [] }, moves.match(/\S+/g) ?? []).moves);
}

test('the side with no move loses, but wins at antidraughts', () => {
  const [fen, move] = ['W:W32:B28', '32x23'];
  expect(standingOf('international', fen, '')).toEqual({ outcome: null, drawIn: null });
  expect(standingOf('international', fen, move).outcome).toEqual({
    winner: 'white',
    reason: 'no_moves',
  });
  expect(standingOf('antidraughts', fen, move).outcome?.winner).toBe('black');
});

test('the first man to be crowned wins at Breakthrough', () => {
  expect(standingOf('breakthrough', 'W:W7:B20', '7-1').outcome).toEqual({
    winner: 'white',
    reason: 'crowned',
  });
});

test('a game is drawn by the third repetition, or when a move limit has run out', () => {
  const thereAndBack = '1-5 32-28 5-1 28-32 ';
  expect(standingOf('english', 'B:WK32:BK1', thereAndBack).outcome).toBeNull();
  expect(standingOf('english', 'B:WK32:BK1', thereAndBack.repeat(2)).outcome).toEqual({
    winner: null,
    reason: 'repetition',
  });
  // King against king is drawn after five moves each.
  const nine = '50-45 5-10 45-40 10-14 40-35 14-3 35-49 3-26 49-44';
  expect(standingOf('international', 'W:WK50:BK5', nine)).toEqual({ outcome: null, drawIn: 1 });
  expect(standingOf('international', 'W:WK50:BK5', `${nine} 26-3`).outcome).toEqual({
    winner: null,
    reason: 'move_rule',
  });
});

test('bad input is refused with its cause, and the rules go on working', () => {
  const start = rules('american').position();
  expect(() => rules('chess')).toThrow(/chess/);
  expect(() => rules('english').position('W:W33:B1')).toThrow(/33/);
  for (const text of ['', '11-19', '"\\\n\0', '♛'.repeat(100_000)]) {
    expect(() => start.play(text)).toThrow(RulesError);
  }
  expect(start.play('11-15').after.turn).toBe('white');
});

test('a position with one side only has no move', () => {
  expect(rules('international').position('B:W50:B').movers).toEqual([]);
});
