// Lessons on men, kings and the end of a game, for the variants played along diagonals.
import type { Lesson } from './lesson';

export const firstMoves: Lesson = {
  id: 'firstMoves',
  steps: [
    { reach: 'c3' },
    { play: ['c3 d4'] },
    { play: ['f6 e5'], choices: ['d4 f6'] },
    { play: ['d4 f6'] },
    { play: ['g7 e5'] },
  ],
};

/** For a start that is too thin to have men on the third row. */
export const firstMovesOfFew: Lesson = {
  id: 'firstMoves',
  steps: [
    { setup: { ours: 'c3 a1 g1', theirs: 'f6 g7 h8' }, reach: 'c3' },
    ...firstMoves.steps.slice(1),
  ],
};

export const forwardOnly: Lesson = {
  id: 'forwardOnly',
  steps: [
    { setup: { ours: 'd4', theirs: 'c3 g7' }, refused: ['d4 b2', 'man_captures_backward'] },
    { play: ['d4 c5'] },
  ],
};

export const backwardToo: Lesson = {
  id: 'backwardToo',
  steps: [
    { setup: { ours: 'd4', theirs: 'c3 g7' }, refused: ['d4 e5', 'must_capture'] },
    { play: ['d4 b2'] },
  ],
};

export const doubleJump: Lesson = {
  id: 'doubleJump',
  steps: [
    { setup: { ours: 'g3', theirs: 'f4 f6 d6' } },
    { begin: 'g3 e5', choices: ['g3 e5 g7', 'g3 e5 c7'] },
    { play: ['g3 e5 g7'] },
    { instead: true, play: ['g3 e5 c7'] },
  ],
};

const beforeTheFarRow = { ours: 'd4', theirs: 'e5 e7 c7 a3' };

export const crowningEnds: Lesson = {
  id: 'crowningEnds',
  atFarCorner: true,
  steps: [
    { setup: beforeTheFarRow },
    { begin: 'd4 f6' },
    { play: ['d4 f6 d8'], becomes: 'king' },
    { play: ['c7 b6'] },
  ],
};

export const passingThrough: Lesson = {
  id: 'passingThrough',
  atFarCorner: true,
  steps: [
    { setup: { ours: 'c7', theirs: 'g3' } },
    { play: ['c7 d8'], becomes: 'king' },
    { setup: beforeTheFarRow },
    { begin: 'd4 f6 d8' },
    { play: ['d4 f6 d8 b6'], becomes: 'man' },
  ],
};

export const breakingThrough: Lesson = {
  id: 'breakingThrough',
  atFarCorner: true,
  steps: [
    { setup: beforeTheFarRow },
    { begin: 'd4 f6 d8' },
    { play: ['d4 f6 d8 b6'], becomes: 'man' },
    { setup: { ours: 'c7', theirs: 'g3 e3 g5' } },
    { play: ['c7 d8'], becomes: 'king', result: 'won' },
  ],
};

export const crowningInPassing: Lesson = {
  id: 'crowningInPassing',
  steps: [
    { setup: { ours: 'd4', theirs: 'e5 e7 b6 h6' } },
    { begin: 'd4 f6 d8', becomes: 'king' },
    { play: ['d4 f6 d8 a5'], becomes: 'king' },
  ],
};

export const shortKing: Lesson = {
  id: 'shortKing',
  steps: [
    { setup: { ours: 'Kd4', theirs: 'g7' }, choices: ['d4 c5', 'd4 e5', 'd4 c3', 'd4 e3'] },
    { play: ['d4 c3'] },
    { setup: { ours: 'Kd4', theirs: 'e3 g3 g7' }, choices: ['d4 f2 h4'] },
    { play: ['d4 f2 h4'] },
  ],
};

export const flyingKing: Lesson = {
  id: 'flyingKing',
  steps: [
    { setup: { ours: 'Kd4', theirs: 'h6' }, reach: 'd4' },
    { play: ['d4 g1'] },
    { setup: { ours: 'Kb2', theirs: 'd4 a7' }, reach: 'b2' },
    { play: ['b2 g7'] },
  ],
};

export const landing: Lesson = {
  id: 'landing',
  steps: [
    { setup: { ours: 'Kb2', theirs: 'd4 g5 a7' }, refused: ['b2 g7', 'must_land_to_go_on'] },
    { begin: 'b2 f6' },
    { play: ['b2 f6 h4'] },
  ],
};

export const takenStay: Lesson = {
  id: 'takenStay',
  steps: [
    { setup: { ours: 'Kg1', theirs: 'e3 d6 f6 f4' } },
    { begin: 'g1 c5 e7' },
    { play: ['g1 c5 e7 g5'] },
  ],
};

const blockade = { ours: 'f6 h6', theirs: 'h8' };

export const winning: Lesson = {
  id: 'winning',
  atFarCorner: true,
  steps: [
    { setup: { ours: 'd4', theirs: 'e5' } },
    { play: ['d4 f6'], result: 'won' },
    { setup: blockade },
    { play: ['h6 g7'], result: 'won' },
  ],
};

export const givingAway: Lesson = {
  id: 'givingAway',
  atFarCorner: true,
  steps: [
    { setup: { ours: 'd4', theirs: 'f6 a7' } },
    { play: ['d4 e5'], choices: ['f6 d4'] },
    { play: ['f6 d4'], result: 'won' },
    { setup: blockade },
    { play: ['h6 g7'], result: 'lost' },
  ],
};

const thereAndBack = ['c1 d2', 'f8 e7', 'd2 c1', 'e7 f8'];

export const repetition: Lesson = {
  id: 'repetition',
  steps: [
    { setup: { ours: 'Kc1', theirs: 'Kf8' } },
    { play: thereAndBack.slice(0, 2) },
    { play: thereAndBack.slice(2) },
    { play: thereAndBack, result: 'repetition' },
  ],
};
