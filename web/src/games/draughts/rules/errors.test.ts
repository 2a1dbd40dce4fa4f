import { expect, test } from 'vitest';
import { inPlainType, refusalOf } from '../../../shared/wasm/testing';
import { wordRefusal } from './errors';
import { rules } from './testing';

test.each([
  'X:W21:B1',
  'W:21:B1',
  'W:W21:W22',
  'W:W21',
  'W:B1',
  'W:W33:B1',
  'W:W21:B1-40',
  'W:W24-21:B1',
  'W:W21,21:B1',
  'W:W21:B21',
  'W:W13-32:B1',
])('the fault in %s is worded as exactly as the rules do', (fen) => {
  const refusal = refusalOf(() => rules('english').position(fen));
  expect(inPlainType(wordRefusal(refusal))).toBe(refusal.message);
});

test.each([
  ['english', 'W:W22:B1', 'up'],
  ['english', 'W:W22:B1', '22-40'],
  ['english', 'W:W22:B1', '22'],
  ['english', 'W:W22:B1', '22-'.repeat(32)],
  ['english', 'W:W22:B1', '23-18'],
  ['english', 'W:W22:B1', '1-5'],
  ['english', 'W:W25,29:B1', '29-25'],
  ['english', 'W:W22:B1', '22-25'],
  ['english', 'W:WK22:B1', '22-15'],
  ['english', 'W:W22,23,32:B18', '32-28'],
  ['english', 'W:W18:B22', '18x25'],
  ['english', 'W:W29:B11,18,25', '29x15'],
  ['english', 'W:W31:B18,19,26,27', '31x15'],
  ['italian', 'W:Wb1:BKc2', 'b1xd3'],
  ['russian', 'W:Wc3:Bd4', 'c3xe5xc3'],
  ['russian', 'W:Wh6:Bg7,c5,d2', 'h6xa3'],
  ['turkish', 'W:WKd4:Bb4,f4', 'd4xg4xa4'],
  ['italian', 'W:Wb1,Kh1:Bc2,c4,Kg2', 'h1xf3'],
  ['italian', 'W:Wb1,Kh1:Bc2,g2', 'b1xd3'],
  ['italian', 'W:WKb1,Kh1:Bc2,Kg2', 'b1xd3'],
  ['italian', 'W:WKb1,Kh1:Bc2,Kc4,Kg2,g4', 'b1xb5'],
  ['frisian', 'W:W36,45:B31,K40', '36x27'],
  ['breakthrough', 'B:WK1:B20', '20-25'],
  ['thai', 'B:W15:BK4', '4x22'],
  ['dameo', 'W:Wd4:Bh8', 'd4-e4'],
  ['dameo', 'W:Wd2,d3:Bh8', 'd2-d5'],
  ['dameo', 'W:WKd4:Be5', 'd4xf6'],
])('so is the fault in %s at %s of the move %s', (game, fen, move) => {
  const refusal = refusalOf(() => rules(game).position(fen).play(move));
  expect(inPlainType(wordRefusal(refusal))).toBe(refusal.message);
});
