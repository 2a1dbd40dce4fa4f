import { test } from 'vitest';
import { phone } from '../../harness';
import { expectOnPage, press } from '../../harness/pages';
import { analysis, expectMoves, pick } from './steps';

test('an export of PlayStrategy opens with its players, in our squares and whole moves', async () => {
  const game =
    '[P1 "Ada"]\n[P2 "Bo"]\n[Variant "American/English"]\n\n' +
    '1. c3-d4 d6-c5 2. b2-c3 c7-d6 3. d4-e5 f6xd4 4. d4xb2 a1xc3 0-1\n';
  const page = await analysis('?game=chess', phone);
  await press(page, 'Open');
  await pick(page, 'playstrategy.pgn', Buffer.from(game));
  await expectOnPage(page, 'Ada v Bo');
  await expectMoves(page, '1. 11-15 23-19 2. 8-11 27-23 3. 15-18 22x8 4. 4x11');
});
