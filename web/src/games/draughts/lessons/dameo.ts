// Lessons for Dameo, whose pieces step along all eight lines and capture along four.
import type { Lesson } from './lesson';

export const firstMoves: Lesson = {
  id: 'dameoSteps',
  steps: [
    { setup: { ours: 'd3 a2', theirs: 'e6 h7' }, reach: 'd3' },
    { play: ['d3 e4'] },
    { play: ['e6 d5'], refused: ['e4 c6', 'captures_diagonally'] },
    { play: ['e4 e5'], choices: ['d5 f5'] },
    { play: ['d5 f5'] },
  ],
};

export const lines: Lesson = {
  id: 'dameoLines',
  steps: [
    { setup: { ours: 'c1 c2 c3 d2 e3', theirs: 'f7 g7 g8' }, reach: 'c1' },
    { play: ['c1 c4'] },
    { instead: true, play: ['c2 c4'] },
    { instead: true, play: ['c1 f4'] },
    { setup: { ours: 'c1 c2 c3', theirs: 'c4 c5' }, refused: ['c1 c4', 'square_is_taken'] },
  ],
};

export const doubleJump: Lesson = {
  id: 'dameoJumps',
  steps: [
    { setup: { ours: 'c3 h2', theirs: 'c4 d5 e4 h7' }, choices: ['c3 c5 e5 e3'] },
    { begin: 'c3 c5' },
    { begin: 'c3 c5 e5' },
    { play: ['c3 c5 e5 e3'] },
  ],
};

export const crowning: Lesson = {
  id: 'dameoCrowning',
  steps: [
    { setup: { ours: 'd6 d7', theirs: 'g5 h6' } },
    { play: ['d6 d8'], becomes: 'king' },
    { setup: { ours: 'd6 h2', theirs: 'd7 e8 f7 a7' } },
    { begin: 'd6 d8', becomes: 'man' },
    { play: ['d6 d8 f8 f6'], becomes: 'man' },
  ],
};

export const king: Lesson = {
  id: 'dameoKing',
  steps: [
    { setup: { ours: 'Kd4', theirs: 'f7 h6' }, reach: 'd4' },
    { play: ['d4 g1'] },
    { setup: { ours: 'Kb2', theirs: 'e5 h7' }, refused: ['b2 f6', 'captures_diagonally'] },
    { setup: { ours: 'Kb2', theirs: 'b5 e7 a4' }, refused: ['b2 b6', 'must_land_to_go_on'] },
    { play: ['b2 b7 g7'] },
  ],
};

export const takenStay: Lesson = {
  id: 'dameoTakenStay',
  steps: [
    { setup: { ours: 'Ka4', theirs: 'c4 e6 d7 c2' } },
    { begin: 'a4 e4 e7' },
    { play: ['a4 e4 e7 c7'] },
  ],
};
