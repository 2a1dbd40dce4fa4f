// How a match's terms are put: its clock and its stake.
import { formatDuration, formatStopwatch } from './format';
import { formatNumber } from './locale';
import { site } from './site';
import text from './terms.en.json';

export const untimed = 'untimed';

export const isSlow = (clock: string) => /^\d+d$/.test(clock);

export function readClock(clock: string): { bankMs: number; incrementMs: number } {
  const [minutes = 0, seconds = 0] = clock.split('+').map(Number);
  return { bankMs: Math.round(minutes * 60) * 1000, incrementMs: seconds * 1000 };
}

function shortBank(ms: number): string {
  if (ms < 60_000) return text.shortSeconds({ seconds: ms / 1000 });
  return ms % 30_000 === 0 ? formatNumber(ms / 60_000) : formatStopwatch(ms);
}

/** `5+3` or `7.5+4`; `15s+0` under a minute, and `1:40+0` for an odd bank. */
export function shortClock(clock: string): string {
  if (clock === untimed) return text.untimed;
  if (isSlow(clock)) return text.days({ days: parseInt(clock) });
  const { bankMs, incrementMs } = readClock(clock);
  return text.shortClock({ bank: shortBank(bankMs), increment: incrementMs / 1000 });
}

/** `7 minutes 30 seconds`, which is more easily grasped than 450 seconds. */
function longBank(ms: number): string {
  const rest = ms % 60_000;
  if (rest === 0 || rest === ms) return formatDuration(ms);
  const [minutes, seconds] = [formatDuration(ms - rest), formatDuration(rest)];
  return text.minutesAndSeconds({ minutes, seconds });
}

export function longClock(clock: string): string {
  if (clock === untimed) return text.untimed;
  if (isSlow(clock)) return text.daysAMove({ days: parseInt(clock) });
  const { bankMs, incrementMs } = readClock(clock);
  const increment = formatDuration(incrementMs);
  return text.longClock({ bank: longBank(bankMs), hasIncrement: incrementMs > 0, increment });
}

const typicalMoves = 40;

export function speedOf(clock: string): string {
  if (clock === untimed) return '';
  if (isSlow(clock)) return text.speed.slow;
  const { bankMs, incrementMs } = readClock(clock);
  const minutes = (bankMs + typicalMoves * incrementMs) / 60_000;
  if (minutes < 3) return text.speed.bullet;
  if (minutes < 8) return text.speed.blitz;
  return minutes < 25 ? text.speed.rapid : text.speed.classical;
}

export const summaryOf = (game: string, { clock, stake }: { clock: string; stake: number }) =>
  text.summary({ game, clock: shortClock(clock), stake: site.coins ? stake : 0 });
