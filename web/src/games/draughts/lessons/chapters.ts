// A variant's rules in words and lessons, chosen by its facts so that the page can't disagree with
// the board.
import type { Chapter, Topic } from '../../../shared/lessons/guide';
import type { Variant } from '../rules/variant';
import * as basics from './basics';
import { isStraight, menEach } from './brief';
import * as choosing from './choosing';
import * as dameo from './dameo';
import * as frisian from './frisian';
import type { Lesson } from './lesson';
import text from './rules.en.json';
import * as thai from './thai';
import * as turkish from './turkish';

export type Picture = Lesson | 'setup';
type Topics = (Topic<Picture> | false)[];

/** These traditions have no limit on idle moves that we could follow. */
const ourIdleLimits = ['spanish', 'turkish', 'frisian', 'antidraughts', 'frysk', 'thai'];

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
  const backRow = variant.position().pieces.has(0) ? [] : [words.emptyBackRow];
  const board = isStraight(variant)
    ? [words.allSquares({ size }), ...backRow].join(' ')
    : words.darkSquares({ size, corner: pattern === 'mirrored' ? 'right' : 'left' });
  const men = words.men({ men: menEach(variant), first: variant.first });
  const notation = words.notation({ move: firstMove(variant) });
  const names = `${numbered ? words.numbers : words.letters} ${notation}`;
  return [topic([board, men, names], 'setup')];
}

function moving(variant: Variant): Topics {
  const words = text.moving;
  const capture = [words.jump, words.compulsory];
  if (variant.menStepInLines) {
    return [
      topic([words.anyForward, ...capture, words.rowsAndColumns], dameo.firstMoves),
      topic([words.lines, words.enteringALine], dameo.lines, words.linesTitle),
    ];
  }
  if (isStraight(variant)) {
    return [topic([words.straight, ...capture, words.forwardOrSideways], turkish.firstMoves)];
  }
  const rowsOfMen = menEach(variant) / (variant.layout.size / 2);
  return [
    topic(
      [words.diagonal, ...capture],
      rowsOfMen < 3 ? basics.firstMovesOfFew : basics.firstMoves,
    ),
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
  const straight = variant.menCaptureBackward ? dameo.doubleJump : turkish.doubleJump;
  const lesson = isStraight(variant) ? straight : basics.doubleJump;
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
  const rules = variant.priorities.map((priority) => ({
    text: variant.firstKingWins ? words.mostMen : words.priorities[priority],
  }));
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
  if (variant.firstKingWins)
    return [topic([words.wins, words.passesThrough], basics.breakingThrough)];
  if (variant.menStepInLines)
    return [topic([words.atTheEnd, words.passesThrough], dameo.crowning)];
  if (variant.crownsInPassing) return [topic([words.inPassing], basics.crowningInPassing)];
  if (isStraight(variant))
    return [topic([words.atTheEnd, words.goesOnSideways], turkish.crowning)];
  return variant.menCaptureBackward
    ? [topic([words.atTheEnd, words.passesThrough], basics.passingThrough)]
    : [topic([words.atTheEnd, words.endsTheMove], basics.crowningEnds)];
}

function kings(variant: Variant): Topics {
  const words = text.kings;
  if (variant.firstKingWins) return [];
  if (!variant.kingsFly) return [topic([words.short], basics.shortKing)];
  if (variant.kingsLandRightBehind) {
    return [
      topic([words.fliesDiagonally, words.rightBehind], thai.king),
      topic([words.turnsBack], thai.turningBack, words.longCaptures),
    ];
  }
  if (variant.menStepInLines) {
    return [
      topic([words.likeAQueen, words.straightCapture, words.landing], dameo.king),
      topic([words.blocked], dameo.takenStay, words.longCaptures),
    ];
  }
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
  if (variant.firstKingWins) return { title: words.title, paragraphs: [words.none] };
  const rules = [
    { text: words.agreement },
    { text: words.repetition },
    {
      text: words.idle({ moves: variant.idlePlies / 2 }),
      isOurs: ourIdleLimits.includes(variant.id),
    },
    ...variant.endings.map(({ material, plies }) => ({
      text: words.ending[material]({ moves: plies / 2 }),
    })),
  ];
  const endsEarly = variant.endings.some(({ material }) => material === 'king_against_king');
  const otherwise = isStraight(variant) ? turkish.oneEach : basics.repetition;
  return {
    ...topic([words.lead], endsEarly ? frisian.kingAgainstKing : otherwise, words.title),
    list: { rules, after: words.counting },
  };
}

function winning(variant: Variant): Topics {
  const { firstKing, reversed, otherwise } = text.winning;
  const usual = variant.firstKingWins ? firstKing : text.winning.usual;
  const win = variant.noMoveWins
    ? topic([reversed, otherwise], basics.givingAway)
    : topic([usual, otherwise], isStraight(variant) ? turkish.winning : basics.winning);
  return [win, draws(variant)];
}

function houseRules(variant: Variant): Topics {
  const rules = Object.entries(text.houseRules.rules).flatMap(([rule, words]) =>
    variant.houseRules.includes(rule) ? { text: words } : [],
  );
  return [rules.length > 0 && { paragraphs: [text.houseRules.lead], list: { rules } }];
}

const parts = { setup, moving, jumps, choosing: choice, crowning, kings, winning, houseRules };

export function chaptersOf(variant: Variant): Chapter<Picture>[] {
  const chapters = (Object.keys(parts) as (keyof typeof parts)[]).map((id) => ({
    id,
    title: text[id].title,
    topics: parts[id](variant).filter((part) => part !== false),
  }));
  return chapters.filter(({ topics }) => topics.length > 0);
}
