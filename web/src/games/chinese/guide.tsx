import type { Chapter, Guide, Topic } from '../../shared/lessons/guide';
import { load } from '../../shared/loading/lazy';
import { formatChoice } from '../../shared/messages/format';
import { formatNumber } from '../../shared/messages/locale';
import { sayAll } from '../../shared/messages/say';
import { ChineseLessonDiagram, ChineseSetupDiagram } from './lessons/ChineseDiagram';
import type { ChineseLessonId } from './lessons/lessons';
import text from './lessons/rules.en.json';
import { chineseRules } from './rules/load';
import type { ChineseRules } from './rules/rules';

function fullTable({ layout, start }: ChineseRules) {
  const position = start(Math.max(...layout.seatCounts));
  return { position, pegs: position.pegs.size / position.players.length };
}

function setup(rules: ChineseRules): Chapter {
  const { title, board, turns, notation } = text.setup;
  const { position, pegs } = fullTable(rules);
  const paragraphs = [board({ holes: rules.layout.holes.length, pegs }), turns, notation];
  const diagrams = [<ChineseSetupDiagram position={position} />];
  return { id: 'setup', title, topics: [{ paragraphs, diagrams }] };
}

export async function loadGuide(): Promise<Guide> {
  const rules = await load(chineseRules);
  const chapter = (
    id: 'moving' | 'chains' | 'points' | 'winning' | 'table',
    lesson?: ChineseLessonId,
    ...more: Topic[]
  ): Chapter => {
    const diagrams = lesson && [<ChineseLessonDiagram rules={rules} id={lesson} />];
    const paragraphs = Object.values<string>(text[id].paragraphs);
    return { id, title: text[id].title, topics: [{ paragraphs, diagrams }, ...more] };
  };
  const { limitTitle, limit, repetition } = text.winning;
  return {
    inBrief: sayAll(text.inBrief, { pegs: fullTable(rules).pegs }),
    about: text.about,
    length: text.length,
    kind: text.kind,
    players: formatChoice(rules.layout.seatCounts.map(formatNumber)),
    chapters: [
      setup(rules),
      chapter('moving', 'firstMoves'),
      chapter('chains', 'chain'),
      chapter('points', 'throughAPoint'),
      chapter('winning', 'home', {
        title: limitTitle,
        paragraphs: [limit({ moves: rules.layout.moveLimit }), repetition],
      }),
      chapter('table'),
    ],
  };
}
