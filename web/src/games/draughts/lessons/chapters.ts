// A variant's rules in words and lessons, chosen by its facts so that the page can't disagree with
// the board.
import type { Chapter, Topic } from '../../../shared/lessons/guide';
import type { Variant } from '../rules/variant';
import * as basics from './basics';
import { isStraight, menEach } from './brief';
import * as choosing from './choosing';
import * as frisian from './frisian';
import type { Lesson } from './lesson';
import text from './rules.en.json';
import * as turkish from './turkish';

export type Picture = Lesson | 'setup';
type Topics = (Topic<Picture> | false)[];

/** These traditions have no limit on idle moves that we could follow. */
const houseIdleLimits = ['spanish', 'turkish', 'frisian', 'antidraughts'];

function topic(paragraphs: string[], diagram: Picture, title?: string): Topic<Picture> {
  return { title, paragraphs, diagrams: [diagram] };
}

function firstMove(variant: Variant): string {
  const start = variant.position();
  const [from = 0] = start.movers.slice(start.movers.length / 2);
  return start.progress([from])?.ends[0]?.move ?? '';
}

function setup(variant: Variant): Topics {
  const words = text.setup;
  const { size, pattern, numbered } = variant.layout;
  const board = isStraight(variant)
    ? words.allSquares({ size })
    : words.darkSquares({ size, corner: pattern === 'mirrored' ? 'right' : 'left' });
  const men = words.men({ men: menEach(variant), first: variant.first });
  const notation = words.notation({ move: firstMove(variant) });
  const names = `${numbered ? words.numbers : words.letters} ${notation}`;
  return [topic([board, men, names], 'setup')];
}

function moving(variant: Variant): Topics {
  const words = text.moving;
  const capture = [words.jump, words.compulsory];
  if (isStraight(variant)) {
    return [topic([words.straight, ...capture, words.forwardOrSideways], turkish.firstMoves)];
  }
  return [
    topic([words.diagonal, ...capture], basics.firstMoves),
    variant.menCaptureBackward
      ? topic([words.backwardToo], basics.backwardToo, words.directions)
      : topic([words.forwardOnly], basics.forwardOnly, words.directions),
    variant.capturesOnEightLines &&
      topic([words.eightLines], frisian.eightLines, words.eightLinesTitle),
    !variant.menTakeKings &&
      topic([words.menSpareKings], choosing.menSpareKings, words.menSpareKingsTitle),
  ];
}

function jumps(variant: Variant): Topics {
  const { goOn, takenLeave, takenStay } = text.jumps;
  const lesson = isStraight(variant) ? turkish.doubleJump : basics.doubleJump;
  return [topic([goOn, variant.takenLeaveAtOnce ? takenLeave : takenStay], lesson)];
}

function lessonsOnPriority(variant: Variant): Lesson[] {
  const { priorities } = variant;
  if (isStraight(variant)) return [turkish.mostPieces];
  if (priorities.includes('greatest_value')) return [frisian.greatestValue];
  if (priorities.includes('earliest_kings')) return [choosing.mostPieces, choosing.italianOrder];
  if (priorities.includes('most_kings')) return [choosing.mostPieces, choosing.mostKings];
  return [priorities.includes('king_captures') ? choosing.kingFirst : choosing.mostPieces];
}

function choice(variant: Variant): Topics {
  const words = text.choosing;
  if (variant.priorities.length === 0) return [topic([words.free], choosing.freeChoice)];
  const rules = variant.priorities.map((priority) => ({ text: words.priorities[priority] }));
  return [
    {
      paragraphs: [words.lead({ rules: rules.length })],
      list: { rules, isOrdered: rules.length > 1, after: words.beyond },
      diagrams: lessonsOnPriority(variant),
    },
  ];
}

function crowning(variant: Variant): Topics {
  const words = text.crowning;
  if (variant.crownsInPassing) return [topic([words.inPassing], basics.crowningInPassing)];
  if (isStraight(variant))
    return [topic([words.atTheEnd, words.goesOnSideways], turkish.crowning)];
  return variant.menCaptureBackward
    ? [topic([words.atTheEnd, words.passesThrough], basics.passingThrough)]
    : [topic([words.atTheEnd, words.endsTheMove], basics.crowningEnds)];
}

function kings(variant: Variant): Topics {
  const words = text.kings;
  if (!variant.kingsFly) return [topic([words.short], basics.shortKing)];
  if (isStraight(variant)) {
    return [
      topic([words.fliesStraight, words.flyingCapture, words.landing], turkish.king),
      topic([words.cleared], turkish.takenLeave, words.longCaptures),
    ];
  }
  const flight = [words.fliesDiagonally, words.flyingCapture];
  if (variant.kingMoveLimit > 0) {
    return [
      topic([...flight, words.landing, words.blocked], basics.flyingKing),
      topic([words.limit({ moves: variant.kingMoveLimit })], frisian.kingLimit, words.limitTitle),
    ];
  }
  return [
    topic(flight, basics.flyingKing),
    topic([words.landing], basics.landing, words.landingTitle),
    topic([words.blocked], basics.takenStay, words.longCaptures),
  ];
}

function draws(variant: Variant): Topic<Picture> {
  const words = text.draws;
  const rules = [
    { text: words.agreement },
    { text: words.repetition },
    {
      text: words.idle({ moves: variant.idlePlies / 2 }),
      isHouseRule: houseIdleLimits.includes(variant.id),
    },
    ...variant.endings.map(({ material, plies }) => ({
      text: words.ending[material]({ moves: plies / 2 }),
    })),
  ];
  const endsEarly = variant.endings.some(({ material }) => material === 'king_against_king');
  const diagonal = endsEarly ? frisian.kingAgainstKing : basics.repetition;
  return {
    ...topic([words.lead], isStraight(variant) ? turkish.oneEach : diagonal, words.title),
    list: { rules, after: words.counting },
  };
}

function winning(variant: Variant): Topics {
  const { usual, reversed, otherwise } = text.winning;
  const win = variant.noMoveWins
    ? topic([reversed, otherwise], basics.givingAway)
    : topic([usual, otherwise], isStraight(variant) ? turkish.winning : basics.winning);
  return [win, draws(variant)];
}

const parts = { setup, moving, jumps, choosing: choice, crowning, kings, winning };

export function chaptersOf(variant: Variant): Chapter<Picture>[] {
  return (Object.keys(parts) as (keyof typeof parts)[]).map((id) => ({
    id,
    title: text[id].title,
    topics: parts[id](variant).filter((part) => part !== false),
  }));
}
