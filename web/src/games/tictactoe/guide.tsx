import type { Chapter, Guide } from '../../shared/lessons/guide';
import { load } from '../../shared/loading/lazy';
import { Diagram } from './Diagram';
import text from './guide.en.json';
import { tictactoeRules } from './rules';

/** The diagram of each chapter. */
export const lessons = {
  moving: { start: null, moves: ['b2', 'a3', 'c1'] },
  winning: { start: 'o../.x./x.o', moves: ['c3'] },
  blocking: { start: 'x../.o./...', moves: ['b3', 'c3', 'a1'] },
  forks: { start: '.o./.x./...', moves: ['a3', 'c1', 'a1', 'a2', 'c3'] },
  drawing: { start: 'xxo/oo./x..', moves: ['c2', 'b1', 'c1'] },
};

export async function loadGuide(): Promise<Guide> {
  const { replay } = await load(tictactoeRules);
  const chapterOf = (id: keyof typeof lessons): Chapter => {
    const { title, paragraphs, diagram } = text.chapters[id];
    const diagrams = [<Diagram line={replay(lessons[id])} {...diagram} />];
    return { id, title, topics: [{ paragraphs: Object.values(paragraphs), diagrams }] };
  };
  const { about, kind, players, length } = text;
  const chapters = (Object.keys(lessons) as (keyof typeof lessons)[]).map(chapterOf);
  return { inBrief: Object.values(text.inBrief), about, kind, players, length, chapters };
}
