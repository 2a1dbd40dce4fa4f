import type { Chapter, Guide } from '../../shared/lessons/guide';
import { load } from '../../shared/loading/lazy';
import { Diagram } from './Diagram';
import text from './guide.en.json';
import { whotRules } from './rules';

/** The diagram of each chapter. The reader has seat 0. */
export const lessons = {
  following: {
    start: 'circle-3,triangle-10,cross-11,star-4,triangle-12/5 circle-13,42 circle-7 0 0',
    moves: ['circle-3', 'square-3', 'market'],
  },
  whots: {
    start: 'cross-10,star-3,star-4,whot/4 30 circle-7 0 0',
    moves: ['whot:star', 'market', 'star-4'],
  },
  again: {
    start: 'circle-1,circle-8,circle-11,circle-14,square-3,star-4/4 30 circle-7 0 0',
    moves: ['circle-1', 'circle-8', 'circle-14', 'circle-11'],
  },
  debts: {
    start: 'circle-2,triangle-10,square-13,star-2/4 30 circle-7 0 0',
    moves: ['circle-2', 'cross-2', 'star-2', 'market'],
  },
  winning: {
    start: 'triangle-10,star-4/4 20 triangle-7 0 0',
    moves: ['triangle-10', 'triangle-4', 'star-4'],
  },
  counting: { start: 'cross-3/star-7 square-10 circle-12 0 0', moves: ['market'] },
};

export async function loadGuide(): Promise<Guide> {
  const rules = await load(whotRules);
  const shown = (Object.keys(lessons) as (keyof typeof lessons)[]).map((id): Chapter => {
    const { title, paragraphs, diagram } = text.chapters[id];
    const diagrams = [<Diagram rules={rules} line={rules.replay(lessons[id])} {...diagram} />];
    return { id, title, topics: [{ paragraphs: Object.values(paragraphs), diagrams }] };
  });
  const told = (['tables', 'deal'] as const).map((id): Chapter => {
    const { title, paragraphs } = text[id];
    return { id, title, topics: [{ paragraphs: Object.values(paragraphs) }] };
  });
  const { about, kind, players, length } = text;
  const inBrief = Object.values(text.inBrief);
  return { inBrief, about, kind, players, length, chapters: [...shown, ...told] };
}
