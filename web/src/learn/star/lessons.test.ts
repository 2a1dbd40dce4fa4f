import { expect, test } from 'vitest';
import { starLessonText } from '../../messages/starRules';
import { starRules } from '../../star/testing';
import { starFramesOf, starLessons, type StarLessonId } from './lessons';

test.each(Object.keys(starLessons) as StarLessonId[])(
  'the rules bear out every step of %s',
  (id) => {
    const frames = starFramesOf(starRules, starLessons[id]);
    expect(starLessonText[id].steps).toHaveLength(frames.length);
    frames.forEach(({ position, played }, index) => {
      const { play, refused, reach, wins } = starLessons[id][index] ?? {};
      expect(played?.route).toEqual(play);
      expect(position.facts.outcome).toEqual(wins ? { winner: 0, reason: 'home' } : null);
      if (refused) expect(position.fault(refused[0], refused[1])).toBe(refused[2]);
      if (reach) expect(position.routes.map(([from]) => from)).toContain(reach);
    });
  },
);
