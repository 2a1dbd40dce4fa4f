import { expect, test } from 'vitest';
import { inPlainType } from '../../../shared/wasm/testing';
import { variants } from '../testing';
import { records } from './testing';
import type { Problem } from './types';

function firstProblemIn(text: string): Problem {
  records.load(text, 'english', 'given');
  const problem = records.list()[0]?.fault ?? records.game(1).warnings[0];
  if (!problem) throw new Error('The record has no fault.');
  return problem;
}

test.each([
  '1. 11-15 22-18 2. 9-13 *',
  '1. 11-15 (1. 11-18) *',
  '1. 11-15 (1. 9-13 *',
  '1. 11-15 ) *',
  '1. 11-15 {never closed',
  '1. 11-15 Black resigns *',
  `1. 11-15 ${'(1. 9-13 '.repeat(300)}`,
  '[FEN "W:W21,21:B1"] *',
  '[FEN "W:W2,30:B3"] *',
  '[FEN "W:W31:B18,19,26,27"] 1. 31x15 *',
  '[GameType "21,B,10,10"] *',
  '[Variant "Frysk"] 1. 11-15 *',
])('the problem with record %# is worded as exactly as the reader does', (text) => {
  const { error } = firstProblemIn(text);
  expect(inPlainType(variants.explain({ ...error, message: '' }))).toBe(error.message);
});

test('a game that fits no variant names the nearest, and the fault there', () => {
  const place = { mover: 'White', move_number: 2, move: '33-29' };
  const fault = { cause: 'illegal_move', reason: 'no_piece', square: '33', ...place };
  const params = { nearest: 'international', ...fault };
  expect(variants.explain({ code: 'unknown_variant', message: '', params })).toBe(
    'No tag names the variant, and the game is legal in none. It gets furthest as International ' +
      'draughts, up to White’s move 2, “33-29”: There is no piece on 33.',
  );
});
