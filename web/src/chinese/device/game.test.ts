import { expect, test } from 'vitest';
import { ManualTime } from '../../api/rehearsal';
import type { Question } from '../../star/rules';
import { starRules } from '../../star/testing';
import { StarGame } from './game';
import { blankStarSheet, reviveStarSetup, reviveStarSheet, starLevels } from './sheet';
import type { StarSetup } from './sheet';
import { StarState } from './state';

const sheetFor = (choices: Partial<StarSetup>) =>
  blankStarSheet(reviveStarSetup(choices, starRules), 1);

const thinkAtOnce = (question: Question) => Promise.resolve(starRules.think(question));

function tableFor(choices: Partial<StarSetup>, think = thinkAtOnce) {
  const time = new ManualTime();
  const around = { computer: { think }, time, save: () => undefined };
  const game = new StarGame(new StarState(starRules, sheetFor(choices)), around);
  game.resume();
  const wait = async (turns: number) => {
    for (let turn = 0; turn < turns; turn++) {
      await Promise.resolve();
      time.pass(2000);
    }
  };
  return { game, wait };
}

test('the page offers every level that the computer has', () => {
  expect(starLevels).toHaveLength(starRules.star.levels);
});

test('the computer plays every other seat, and waits for the player', async () => {
  const { game, wait } = tableFor({ seats: 6, colour: 'purple' });
  await wait(10);
  expect([game.state.value.plies, game.state.value.mover]).toEqual([4, 'person']);
  game.play('56-55');
  await wait(10);
  expect(game.state.value.plies).toBe(10);
  game.takeBack();
  expect([game.state.value.plies, game.state.value.mover]).toEqual([4, 'person']);
});

test('a reply that comes after a take-back is dropped', async () => {
  const { game, wait } = tableFor({});
  game.play('112-103');
  game.takeBack();
  await wait(2);
  expect(game.state.value.plies).toBe(0);
});

test('a computer that fails says so, and is asked again', async () => {
  let isBroken = true;
  const { game, wait } = tableFor({ colour: 'blue' }, (question) =>
    isBroken ? Promise.reject(new Error('No worker.')) : thinkAtOnce(question),
  );
  await wait(1);
  expect(game.isStuck.value).toBe(true);
  isBroken = false;
  game.resume();
  await wait(1);
  expect([game.isStuck.value, game.state.value.plies]).toEqual([false, 1]);
});

test('taking back a move brings back whoever resigned after it', () => {
  const { game } = tableFor({ against: 'people', seats: 3 });
  game.play('112-103');
  game.resign();
  expect(game.state.value.position.players).toEqual([0, 2]);
  game.takeBack();
  expect(game.state.value.position.players).toEqual([0, 1, 2]);
});

test('a stored game that can’t be played through is dropped', () => {
  const sheet = { ...sheetFor({ against: 'people' }), moves: ['112-103'] };
  expect(reviveStarSheet(JSON.parse(JSON.stringify(sheet)), starRules)).toEqual(sheet);
  const damages = [
    { moves: ['1-2'] },
    { moves: [7] },
    { seed: 'x' },
    { withdrawals: [{ seat: 0, ply: 0 }] },
    { withdrawals: [{ seat: 0, ply: 9 }] },
  ];
  for (const damage of damages)
    expect(reviveStarSheet({ ...sheet, ...damage }, starRules)).toBeNull();
});
