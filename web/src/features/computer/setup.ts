// What the player chooses before a game.
import type { GameId } from '../../shared/api';
import type { ComputerPlayer } from '../../shared/game/computer';
import type { History } from '../../shared/game/history';
import { fieldsOf } from '../../shared/storage/fields';
import type { Variant } from './family';

export const clocks = ['none', '3+2', '5+3', '10+5'] as const;
const orderOfPlay = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth'];

export interface Setup {
  game: GameId;
  against: 'computer' | 'people';
  seats: number;
  level: number;
  /** One of `sideIds`. A side that is not at the table means any. */
  seating: string;
  clock: (typeof clocks)[number];
  /** Between people: whether the board turns to each in turn. */
  board: 'still' | 'turning';
}

export const seatCountsOf = ({ seatCounts = [2] }: ComputerPlayer) => seatCounts;

export function sideIds(computer: ComputerPlayer, seats: number): readonly string[] {
  return computer.sideIds?.(seats) ?? orderOfPlay.slice(0, seats);
}

/** The levels have no ratings of their own, so they are spread evenly over a club's range. */
export function levelFor(rating: number, { levels }: Pick<ComputerPlayer, 'levels'>): number {
  const [weakest, strongest] = [1100, 2400];
  const share = Math.min(Math.max((rating - weakest) / (strongest - weakest), 0), 1);
  return 1 + Math.round(share * (levels.length - 1));
}

/** Keeps each choice that is on offer. */
export function reviveSetup(stored: unknown, { game, computer }: Variant): Setup {
  const upgraded = computer.upgrade?.({ setup: stored }).setup ?? stored;
  const { against, seats, level, seating, clock, board } = fieldsOf(upgraded);
  const seatCounts = seatCountsOf(computer);
  const levels = computer.levels.map((_, index) => index + 1);
  const sides = [...sideIds(computer, Math.max(...seatCounts)), 'random'];
  return {
    game: game.id,
    against: against === 'people' && computer.passAndPlay ? against : 'computer',
    seats: seatCounts.find((offered) => offered === seats) ?? Math.min(...seatCounts),
    level: levels.find((offered) => offered === level) ?? Math.min(2, levels.length),
    seating: sides.find((offered) => offered === seating) ?? sides[0] ?? 'random',
    clock: clocks.find((offered) => offered === clock && computer.hasClock) ?? 'none',
    board: board === 'turning' && computer.passAndPlay === board ? board : 'still',
  };
}

/** Before the first move. */
export function startOf(computer: ComputerPlayer, seats: number, seed = 0, fen?: string): History {
  return { start: fen ?? computer.deal?.(seed, seats) ?? null, seats, moves: [], withdrawals: [] };
}
