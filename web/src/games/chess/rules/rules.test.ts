import { expect, test } from 'vitest';
import { positionAt, replay } from '../../../shared/game/line';
import { inPlainType, refusalOf } from '../../../shared/wasm/testing';
import text from '../lessons/guide.en.json';
import { lessons, type LessonId } from '../lessons/lessons';
import { wordRefusal } from './errors';
import { compareWithChessJs } from './secondOpinion/testing';
import { positionOf } from './testing';

test('random games agree with chess.js on SAN, FEN and how they end', { timeout: 120_000 }, () => {
  const { plies, ...endings } = compareWithChessJs(100, 1);
  expect(plies).toBeGreaterThan(20_000);
  expect(Object.keys(endings)).toHaveLength(5);
});

test.each([
  ['4k3/8/8/8/8/8/8/8 w'],
  ['4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w'],
  ['4k3/8/8/8/8/3n1n2/8/4K3 w'],
  ['4k3/8/8/8/8/8/8/4K3 w K'],
  ['4k4/8/8/8/8/8/8/4K3 w'],
  ['4k3/8/8/8/8/8/8/4K3 w - e9'],
  ['', 'hello'],
  ['', 'Nf4'],
  ['', 'e7e5'],
  ['', 'O-O'],
  ['4k3/8/8/8/1b6/2N5/8/4K3 w', 'Nd5'],
  ['4k3/8/8/8/8/5N2/8/1N2K3 w', 'Nd2'],
])('the fault of %j %j is worded as exactly as the rules do', (fen, move = 'e4') => {
  const refusal = refusalOf(() => positionOf(fen).play(move));
  expect(inPlainType(wordRefusal(refusal))).toBe(refusal.message);
});

const endings: Partial<Record<LessonId, string>> = {
  mate: 'checkmate',
  stalemate: 'stalemate',
  material: 'insufficient_material',
  repetition: 'repetition',
  fiftyMoves: 'move_rule',
};

test.each(Object.keys(lessons) as LessonId[])('the diagram of %s shows what it says', (id) => {
  const { fen, moves } = lessons[id];
  const line = replay({ start: positionOf(fen), moves: [] }, moves);
  expect(line.moves.map((move) => move.text)).toEqual(moves);
  expect(Object.keys(text.topics[id].steps)).toHaveLength(moves.length + 1);
  expect(line.start.standingAfter(line.moves.slice(0, -1)).outcome).toBeNull();
  expect(line.start.standingAfter(line.moves).outcome?.reason).toBe(endings[id]);
  if (id === 'castlingBarred') expect(() => positionAt(line, 0).play('O-O')).toThrow('attack');
  if (id === 'stalemate') expect(line.start.play('Qg7').text).toBe('Qg7#');
});
