// A variant in five lines: its start, its men, the duty to capture, its kings and how it is won.
import type { Variant } from '../rules/variant';
import text from './brief.en.json';

export const isStraight = (variant: Variant) => variant.layout.pattern === 'all_squares';

export const menEach = (variant: Variant) => variant.position().pieces.size / 2;

function start(variant: Variant): string[] {
  const board = isStraight(variant) ? text.allSquares : text.darkSquares;
  return [board({ men: menEach(variant), size: variant.layout.size }), text.first(variant)];
}

function men(variant: Variant): string[] {
  const { steps, jumps } = text;
  if (variant.menStepInLines) return [steps.inLines, jumps.rowsAndColumns];
  if (isStraight(variant)) return [steps.straight, jumps.sideways];
  if (variant.capturesOnEightLines) return [steps.diagonal, jumps.eightLines];
  if (variant.menCaptureBackward) return [steps.diagonal, jumps.backwardToo];
  return [steps.diagonal, variant.menTakeKings ? jumps.forward : jumps.onlyMen];
}

/** The rarest first: each tells the variants that have it from those that have the next. */
const tellingPriorities = [
  'earliest_kings',
  'most_kings',
  'greatest_value',
  'king_captures',
  'most_pieces',
] as const;

function duty({ priorities }: Variant): string[] {
  const priority = tellingPriorities.find((one) => priorities.includes(one));
  return [text.duty, text.choice[priority ?? 'free']];
}

function kindOfKing(variant: Variant): keyof typeof text.kings {
  if (!variant.kingsFly) return 'short';
  if (variant.kingsLandRightBehind) return 'rightBehind';
  if (isStraight(variant)) return variant.menStepInLines ? 'queen' : 'straight';
  return variant.capturesOnEightLines ? 'eightLines' : 'flying';
}

function kings(variant: Variant): string[] {
  const { inPassing, atTheEnd, toWin } = text.crowning;
  if (variant.firstKingWins) return [toWin];
  return [variant.crownsInPassing ? inPassing : atTheEnd, text.kings[kindOfKing(variant)]];
}

function winning(variant: Variant): string[] {
  if (variant.firstKingWins) return [text.winning.firstKing];
  return [variant.noMoveWins ? text.winning.reversed : text.winning.usual];
}

export const briefOf = (variant: Variant): string[] =>
  [start, men, duty, kings, winning].map((line) => line(variant).join(' '));
