import { starText } from '../../messages/star';
import { starRulesText as text } from '../../messages/starRules';
import type { StarRules } from '../../star/rules';
import type { Chapter, Guide, Topic } from '../guide';
import type { StarLessonId } from './lessons';
import { StarLessonDiagram, StarSetupDiagram } from './StarDiagram';

function setup({ star, start }: StarRules): Chapter {
  const { title, board, turns, notation } = text.setup;
  const position = start(Math.max(...star.seatCounts));
  const pegs = position.pegs.size / position.players.length;
  const paragraphs = [board(star.holes.length, pegs), turns, notation];
  const diagrams = [<StarSetupDiagram position={position} />];
  return { id: 'setup', title, topics: [{ paragraphs, diagrams }] };
}

export function starGuide(rules: StarRules): Guide {
  const chapter = (
    id: 'moving' | 'chains' | 'points' | 'winning' | 'table',
    lesson?: StarLessonId,
    ...more: Topic[]
  ): Chapter => {
    const diagrams = lesson && [<StarLessonDiagram rules={rules} id={lesson} />];
    const { title, paragraphs } = text[id];
    return { id, title, topics: [{ paragraphs, diagrams }, ...more] };
  };
  const { limitTitle, limit, repetition } = text.winning;
  return {
    game: 'chinese',
    name: starText.name,
    kind: text.kind,
    players: text.players(rules.star.seatCounts),
    chapters: [
      setup(rules),
      chapter('moving', 'firstMoves'),
      chapter('chains', 'chain'),
      chapter('points', 'throughAPoint'),
      chapter('winning', 'home', {
        title: limitTitle,
        paragraphs: [limit(rules.star.moveLimit), repetition],
      }),
      chapter('table'),
    ],
  };
}
