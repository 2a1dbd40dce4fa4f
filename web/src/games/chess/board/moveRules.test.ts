import { expect, test } from 'vitest';
import { MoveEntry } from '../../../shared/board/entry';
import type { Side } from '../../../shared/chequered/view';
import { positionOf, squareNamed } from '../rules/testing';
import { tableAt } from './moveRules';
import { moveInWords } from './words';

function sitAt(fen: string, side: Side = 'white') {
  let [position, ply] = [positionOf(fen), 0];
  const played: string[] = [];
  const entry = new MoveEntry(tableAt(position, ply, side), (move) => played.push(move));
  const tap = (...squares: string[]) => squares.forEach((name) => entry.choose(squareNamed(name)));
  const see = (move: string) => {
    position = position.play(move).after;
    entry.sit(tableAt(position, ++ply, side));
  };
  return { entry, played, tap, see };
}

test('the king castles by its goal or by its rook', () => {
  const { tap, played } = sitAt('4k3/8/8/8/8/8/8/R3K2R w KQ');
  tap('e1', 'g1', 'e1', 'h1', 'e1', 'c1', 'e1', 'a1');
  expect(played).toEqual(['O-O', 'O-O', 'O-O-O', 'O-O-O']);
});

test('in Chess960 a single step is never castling', () => {
  const { tap, played } = sitAt('4k3/8/8/8/8/8/8/5K1R w K');
  tap('f1', 'g1', 'f1', 'h1');
  expect(played).toEqual(['Kg1', 'O-O']);
});

test('a promotion waits for its choice, which is made once or called off', () => {
  const { entry, tap, played } = sitAt('8/4P3/8/8/8/k7/8/4K3 w');
  tap('e7', 'e8');
  expect(entry.question.value?.choices).toEqual(['e8=Q', 'e8=N', 'e8=R', 'e8=B']);
  tap('a5');
  entry.answer('e8=Q');
  expect(played).toEqual([]);
  tap('e7', 'e8');
  entry.answer('e8=N');
  entry.answer('e8=N');
  expect(played).toEqual(['e8=N']);
});

test('a premove may recapture, castle or promote, and is for the next move only', () => {
  const fen = '3rk3/P7/8/8/8/8/3N4/2B1K2R b K';
  const after = (reply: string, ...squares: string[]) => {
    const { tap, see, played } = sitAt(fen);
    tap(...squares);
    see(reply);
    if (played.length === 0) ['Rh2', 'Rxd2'].forEach(see);
    return played;
  };
  expect(after('Rxd2', 'c1', 'd2')).toEqual(['Bxd2']);
  expect(after('Rd7', 'e1', 'h1')).toEqual(['O-O']);
  expect(after('Rd7', 'a7', 'a8')).toEqual(['a8=Q+']);
  expect(after('Rd7', 'c1', 'd2')).toEqual([]);
});

test('a move that a rule forbids says why, and a stray tap only puts the piece down', () => {
  const { entry, tap } = sitAt('4k3/8/8/8/1b6/2N5/8/4K3 w');
  tap('c3', 'd5');
  expect(entry.note.value?.text).toBe('That would leave the king in check.');
  tap('c3', 'h8');
  expect([entry.note.value, entry.held]).toEqual([null, null]);
});

test('a typed move may be in any form, but can’t pass', () => {
  const { entry, played } = sitAt('');
  expect(['nf3', 'e2e4', '--', 'e5'].map((text) => entry.type(text))).toEqual([
    true,
    true,
    false,
    false,
  ]);
  expect(played).toEqual(['Nf3', 'e4']);
});

test('a move is spoken in full', () => {
  const spoken = (fen: string, move: string) => moveInWords(positionOf(fen).play(move));
  expect(spoken('4k3/8/8/3pP3/8/8/8/4K3 w - d6', 'exd6')).toBe(
    'White pawn e5 to d6, takes Black pawn en passant',
  );
  expect(spoken('k7/4P3/1K6/8/8/8/8/8 w', 'e8=R')).toBe(
    'White pawn e7 to e8, promotes to Rook, checkmate',
  );
  expect(spoken('r3k3/8/8/8/8/8/8/3K4 b q', 'O-O-O')).toBe('Black castles queenside, check');
});
