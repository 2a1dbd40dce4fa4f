import { replay } from '../../shared/game/line';
import type { Chapter, Guide, Topic } from '../../shared/lessons/guide';
import { LessonDiagram, SetupDiagram } from './lessons/ChessDiagram';
import text from './lessons/guide.en.json';
import { lessons, type LessonId } from './lessons/lessons';
import { loadRules } from './rules/module';
import { Position } from './rules/position';
import type { VariantId } from './rules/types';

/** Any start of Chess960 in which few pieces stand as usual. */
const exampleStart = 204;

export async function loadGuide(id: VariantId): Promise<Guide> {
  const ask = await loadRules(id);
  const topicOf = (name: LessonId): Topic => {
    const [lesson, { title, rule, diagram, steps }] = [lessons[name], text.topics[name]];
    const line = replay({ start: Position.from(ask, lesson.fen), moves: [] }, lesson.moves);
    const diagrams = [<LessonDiagram {...{ lesson, line, steps }} title={diagram} />];
    return { title, paragraphs: [rule], diagrams };
  };
  const chapterOf = (name: keyof typeof text.chapters, ...topics: LessonId[]): Chapter => {
    const { title, opening } = text.chapters[name];
    return { id: name, title, topics: [{ paragraphs: [opening] }, ...topics.map(topicOf)] };
  };

  const { about, army, start, caption } = text[id];
  const is960 = id === 'chess960';
  const position = Position.from(ask, is960 ? ask('draw', '', String(exampleStart)) : null);
  const setup = {
    paragraphs: [text.board.squares, start, text.board.turns],
    diagrams: [<SetupDiagram {...{ position, caption }} />],
  };
  const castling = is960 ? 'castling960' : 'castling';
  const chapters = [
    { id: 'board', title: text.board.title, topics: [setup] },
    chapterOf('pieces', 'king', 'rook', 'bishop', 'queen', 'knight', 'pawn'),
    chapterOf('winning', 'check', 'mate'),
    chapterOf('special-moves', castling, 'castlingBarred', 'enPassant', 'promotion'),
    chapterOf('draws', 'stalemate', 'material', 'repetition', 'fiftyMoves'),
    chapterOf('notation'),
  ];
  const inBrief = [army, ...Object.values(text.inBrief)];
  const { kind, players, length } = text;
  return { inBrief, about, kind, players, length, chapters };
}
