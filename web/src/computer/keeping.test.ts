import { expect, test } from 'vitest';
import { rules } from '../rules/testing';
import { reviveRecord, tallyOf, withGame } from './record';
import { reviveSetup } from './setup';
import { blankSheet, reviveSheet } from './sheet';

const setup = reviveSetup({ game: 'russian', level: 4 });
const junk = [undefined, null, 7, 'text', [], [null], { moves: 3, tallies: 'x', level: 99 }];

test('the record counts each game once, under its own game and level', () => {
  let record = withGame(reviveRecord(undefined), blankSheet(setup, 1), 'won');
  record = reviveRecord(JSON.parse(JSON.stringify(record)));
  record = withGame(record, blankSheet(setup, 1), 'won');
  record = withGame(record, blankSheet(setup, 2), 'drawn');
  record = withGame(record, blankSheet({ ...setup, level: 5 }, 3), 'lost');
  expect(tallyOf(record, setup)).toEqual({ won: 1, drawn: 1, lost: 0 });
  expect(tallyOf(record, { game: 'russian', level: 5 })).toEqual({ won: 0, drawn: 0, lost: 1 });
  expect(tallyOf(record, { game: 'pool', level: 4 })).toEqual({ won: 0, drawn: 0, lost: 0 });
});

test('damage to one figure of the record spares the others', () => {
  const record = reviveRecord({ tallies: { 'russian 4': { won: 3, drawn: -1, lost: '2' } } });
  expect(tallyOf(record, setup)).toEqual({ won: 3, drawn: 0, lost: 0 });
});

test.each(junk.map((stored) => [stored]))('%j in storage is a fresh start', (stored) => {
  expect(reviveSheet(stored, rules)).toBeNull();
  expect(reviveSetup(stored)).toEqual(reviveSetup({}));
  expect(tallyOf(reviveRecord(stored), setup)).toEqual({ won: 0, drawn: 0, lost: 0 });
});

test('a stored game is taken only if its moves can be played', () => {
  const sheetWith = (move: unknown) => ({ ...blankSheet(setup, 1), moves: [move] });
  const sound = sheetWith({ text: 'c3-d4', leftMs: 0 });
  expect(reviveSheet(sound, rules)).toEqual(sound);
  for (const move of [{ text: 'c3-c8', leftMs: 0 }, { text: 'c3-d4' }, 'c3-d4', null]) {
    expect(reviveSheet(sheetWith(move), rules)).toBeNull();
  }
});
