// How a match's terms are put: its clock, stake and standing.
import type { Terms } from '../api';
import { count, formatDuration } from './format';

export function readClock(clock: string): { bankMs: number; incrementMs: number } {
  const [minutes = 0, seconds = 0] = clock.split('+').map(Number);
  return { bankMs: Math.round(minutes * 60) * 1000, incrementMs: seconds * 1000 };
}

const typicalMoves = 40;
const speeds = [
  { underMinutes: 3, name: 'Bullet' },
  { underMinutes: 8, name: 'Blitz' },
  { underMinutes: 25, name: 'Rapid' },
];

export const termsText = {
  game: 'Game',
  clock: 'Clock',
  stake: 'Stake',
  noStake: 'None',
  rated: 'Rated',
  unrated: 'Not rated',
  overall: 'Overall',
  anonymous: 'Anonymous',

  /** `English` for `English draughts`, where room is short. */
  shortName: (game: string) => game.replace(/ (draughts|checkers)$/, ''),

  /** `5+3`, or `15s+0` for a bank that is not whole minutes. */
  shortClock(clock: string): string {
    const { bankMs, incrementMs } = readClock(clock);
    const bank = bankMs % 60_000 === 0 ? bankMs / 60_000 : `${bankMs / 1000}s`;
    return `${bank}+${incrementMs / 1000}`;
  },

  longClock(clock: string): string {
    const { bankMs, incrementMs } = readClock(clock);
    const bank = `${formatDuration(bankMs)} each`;
    return incrementMs > 0 ? `${bank}, plus ${formatDuration(incrementMs)} a move` : bank;
  },

  speed(clock: string): string {
    const { bankMs, incrementMs } = readClock(clock);
    const minutes = (bankMs + typicalMoves * incrementMs) / 60_000;
    return speeds.find(({ underMinutes }) => minutes < underMinutes)?.name ?? 'Classical';
  },

  summary(game: string, { clock, stake }: Omit<Terms, 'game'>): string {
    const parts = [game, termsText.shortClock(clock)];
    return (stake > 0 ? [...parts, count(stake, 'coin')] : parts).join(' · ');
  },
};
