// The choices before a game on the device, and the score sheet that is all that is kept of it.
import { fieldsOf } from '../../computer/setup';
import { isCount } from '../../computer/sheet';
import { RulesError } from '../../rules/exchange';
import { replayStar, type Withdrawal } from '../../star/line';
import type { StarRules } from '../../star/rules';
import { colours, type Colour } from '../../star/types';

export const starLevels = [1, 2, 3, 4] as const;
export type StarLevel = (typeof starLevels)[number];

export interface StarSetup {
  against: 'computer' | 'people';
  seats: number;
  level: StarLevel;
  /** A colour that is not at the table means any. */
  colour: Colour | 'random';
  /** Between people: whether the board turns to each in turn. */
  board: 'still' | 'turning';
}

export interface StarSheet {
  setup: StarSetup;
  /** Tells one game from the next. It decides a random colour and the computer's whims. */
  seed: number;
  moves: readonly string[];
  /** Of people who resigned while two or more played on. */
  withdrawals: readonly Withdrawal[];
  /** The seat whose resignation ended the game. */
  resigned: number | null;
}

/** Keeps each choice that is on offer. */
export function reviveStarSetup(stored: unknown, { star }: StarRules): StarSetup {
  const { against, seats, level, colour, board } = fieldsOf(stored);
  return {
    against: against === 'people' ? against : 'computer',
    seats: star.seatCounts.find((offered) => offered === seats) ?? 2,
    level: starLevels.find((offered) => offered === level) ?? 2,
    colour: [...colours, 'random' as const].find((offered) => offered === colour) ?? 'red',
    board: board === 'turning' ? board : 'still',
  };
}

export function blankStarSheet(setup: StarSetup, seed: number): StarSheet {
  return { setup, seed, moves: [], withdrawals: [], resigned: null };
}

function isWithdrawal(stored: unknown): stored is Withdrawal {
  const { seat, ply } = fieldsOf(stored);
  return isCount(seat) && isCount(ply);
}

/** Null unless what was stored is a game that can be played through. */
export function reviveStarSheet(stored: unknown, rules: StarRules): StarSheet | null {
  const { setup: storedSetup, seed, moves, withdrawals, resigned } = fieldsOf(stored);
  const setup = reviveStarSetup(storedSetup, rules);
  if (!isCount(seed) || !Array.isArray(moves) || !Array.isArray(withdrawals)) return null;
  if (!moves.every((move) => typeof move === 'string')) return null;
  if (!withdrawals.every(isWithdrawal)) return null;
  if (withdrawals.some(({ ply }) => ply > moves.length || setup.against !== 'people')) return null;
  try {
    replayStar(rules.start(setup.seats), moves, withdrawals);
  } catch (error) {
    if (error instanceof RulesError) return null;
    throw error;
  }
  const hasResigned = isCount(resigned) && resigned < setup.seats;
  return { setup, seed, moves, withdrawals, resigned: hasResigned ? resigned : null };
}
