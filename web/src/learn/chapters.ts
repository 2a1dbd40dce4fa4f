// A variant's rules in words, chosen by its facts so that the page can't disagree with the board.
import { learnText as text } from '../messages/learn';
import type { Variant } from '../rules/variant';

export interface Rule {
  text: string;
  /** Ours, and no federation's. */
  isHouseRule?: boolean;
}

export interface Chapter {
  id: string;
  title: string;
  lead?: string;
  rules: Rule[];
}

/** These traditions have no limit on idle moves that we could follow. */
const houseIdleLimits = ['spanish', 'czech', 'turkish', 'frisian', 'antidraughts'];

function firstMove(variant: Variant): string {
  const start = variant.position();
  const [from = 0] = start.movers.slice(start.movers.length / 2);
  return start.progress([from])?.ends[0]?.move ?? '';
}

function setup(variant: Variant): string[] {
  const { size, pattern } = variant.layout;
  return [
    pattern === 'all_squares'
      ? text.setup.allSquares(size)
      : text.setup.darkSquares(size, pattern === 'mirrored' ? 'right' : 'left'),
    text.setup.men(variant.position().pieces.size / 2, variant.first),
    text.setup.notation(firstMove(variant)),
  ];
}

function capturing(variant: Variant, isStraight: boolean): (string | false)[] {
  const words = text.capturing;
  const forward = isStraight ? words.forwardOrSideways : words.forwardOnly;
  return [
    words.jump,
    words.compulsory,
    variant.menCaptureBackward ? words.backwardToo : forward,
    variant.capturesOnEightLines && words.eightLines,
    !variant.menTakeKings && words.menSpareKings,
    words.goOn,
    variant.takenLeaveAtOnce ? words.takenLeave : words.takenStay,
    variant.priorities.length > 0 ? words.choice(variant.priorities) : words.freeChoice,
  ];
}

function crowning(variant: Variant, isStraight: boolean): (string | false)[] {
  const words = text.crowning;
  const stopped = isStraight ? words.goesOnSideways : words.endsTheMove;
  const onArrival = variant.menCaptureBackward ? words.passesThrough : stopped;
  const lines = isStraight ? 'row or column' : 'diagonal';
  return [
    variant.crownsInPassing ? words.inPassing : `${words.atTheEnd} ${onArrival}`,
    variant.kingsFly ? words.flyingKings(lines) : words.shortKings,
    variant.kingMoveLimit > 0 && words.kingLimit(variant.kingMoveLimit),
  ];
}

function draws(variant: Variant): Chapter {
  const words = text.draws;
  const rules = [
    { text: words.agreement },
    { text: words.repetition },
    { text: words.idle(variant.idlePlies), isHouseRule: houseIdleLimits.includes(variant.id) },
    ...variant.endings.map(({ material, plies }) => ({ text: words.ending(material, plies) })),
  ];
  return { id: 'draws', title: words.title, lead: words.lead, rules };
}

function chapter(
  id: 'setup' | 'moving' | 'capturing' | 'crowning' | 'winning',
  sentences: (string | false)[],
): Chapter {
  const rules = sentences.flatMap((sentence) => (sentence ? { text: sentence } : []));
  return { id, title: text[id].title, rules };
}

export function chaptersOf(variant: Variant): Chapter[] {
  const isStraight = variant.layout.pattern === 'all_squares';
  const win = variant.noMoveWins ? text.winning.reversed : text.winning.usual;
  return [
    chapter('setup', setup(variant)),
    chapter('moving', [isStraight ? text.moving.straight : text.moving.diagonal]),
    chapter('capturing', capturing(variant, isStraight)),
    chapter('crowning', crowning(variant, isStraight)),
    chapter('winning', [win, text.winning.otherwise]),
    draws(variant),
  ];
}
