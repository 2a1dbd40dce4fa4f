// Lessons on the kings of Thai draughts.
import type { Lesson } from './lesson';

export const king: Lesson = {
  id: 'landingRightBehind',
  steps: [
    { setup: { ours: 'Kd4', theirs: 'h6' }, reach: 'd4' },
    { play: ['d4 g1'] },
    { setup: { ours: 'Ka1', theirs: 'd4 a7' }, refused: ['a1 g7', 'lands_too_far'] },
    { play: ['a1 e5'] },
  ],
};

export const turningBack: Lesson = {
  id: 'turningBack',
  steps: [
    { setup: { ours: 'Kd4', theirs: 'f6 b2 b8' } },
    { begin: 'd4 g7' },
    { play: ['d4 g7 a1'] },
  ],
};
