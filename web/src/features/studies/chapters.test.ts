import { expect, test } from 'vitest';
import { Tree } from '../analysis';
import { newRecords, records } from '../analysis/records/testing';
import { read } from '../analysis/testing';
import { chaptersIn } from './newChapters';
import { remarkAfter } from './remarks';
import { Site } from './testing';

const { tools } = new Site();
const file = await newRecords();
const made = (written: string, room = 64) =>
  chaptersIn({ written, game: 'english', room }, file, tools);

const twoGames = '[Event "First"] 1. 11-15 {[%csl G15] Best.} *\n\n[Event "Second"] 1. 9-14 *';

test('each game of a file becomes a chapter, with its notes', () => {
  const chapters = made(twoGames);
  expect(chapters.map(({ name }) => name)).toEqual(['First', 'Second']);
  expect(chapters[0]?.record).toContain('11-15 {[%csl G15] Best.}');
});

test('a file with a faulty game, or too many, makes none', () => {
  expect(() => made(`${twoGames}\n\n[Event "Third"] 1. 11-18 *`)).toThrow('Game 3, line 5');
  expect(() => made(twoGames, 1)).toThrow('room for only one more game');
  expect(() => made('Dear members')).toThrow('This is not PDN');
});

test('nor does one with a game that is too large for a chapter', () => {
  const long = ['11-15', '23-19', '8-11', '22-17'].map(
    (move) => `${move} {${'é '.repeat(20_000)}}`,
  );
  expect(() => made(`${twoGames}\n\n[Event "Third"] 1. ${long.join(' ')} *`)).toThrow(
    'Game 3 is over a chapter’s limit of 200 KB.',
  );
});

const lesson = new Tree(
  read(`{Begin.} 1. 11-15 {Centre.} (1. 12-16 {Too wide.}) 22-18 {A swap.} 2. 15x22 25x18 *`)
    .nodes,
);

test.each([
  ['', 'Begin.'],
  ['11-15', 'Centre.'],
  ['11-15 22-18', 'Centre. A swap.'],
  ['11-15 22-18 15x22', ''],
  ['12-16', 'Too wide.'],
  ['9-13', ''],
])('after “%s” the pupil is told “%s”', (moves, remark) => {
  expect(remarkAfter(lesson, moves.split(' ').filter(Boolean))).toBe(remark);
});

test('a chapter can start in the middle of a game', () => {
  const fen = tools.rules('english').position().play('11-15').after.fen;
  const { nodes } = lesson.startingAt(lesson.afterPlies(1), fen);
  const again = read(records.write({ game: 'english', tags: [], nodes })).nodes;
  expect(again.map(({ move, comment }) => [move, comment])).toEqual([
    ['', 'Centre.'],
    ['22-18', 'A swap.'],
    ['15x22', ''],
    ['25x18', ''],
  ]);
  expect(again[0]?.fen).toBe(fen);
});
