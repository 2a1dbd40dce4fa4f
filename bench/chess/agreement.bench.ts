// The long run of the comparison with chess.js, of which the tests make a short one.
import { test } from 'vitest';
import { compareWithChessJs } from '../../web/src/games/chess/rules/secondOpinion/testing';

test('10,000 random games agree with chess.js', { timeout: 3_600_000 }, () => {
  console.log(compareWithChessJs(10_000, 20));
});
