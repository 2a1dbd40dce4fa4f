// What a clock reads. It is worked out from the server's time and never counted down, so it is
// right however long the tab has slept.
import type { MatchStatus } from '../api/types';
import { formatStopwatch, formatTimeLeft } from '../messages/format';

const tenthsUnderMs = 10_000;
const hourMs = 3_600_000;
const secondsUnderMs = 10 * hourMs;

export function timeLeft(status: MatchStatus, seat: number, serverNow: number): number {
  const spent = status.running === seat ? Math.max(0, serverNow - status.at) : 0;
  return Math.max(0, (status.clocks[seat] ?? 0) - spent);
}

/** `2d 5h`, `1:00:00`, `4:59`, `0:09.4`. It never shows more time than there is. */
export function formatClock(ms: number): string {
  if (ms < tenthsUnderMs) return `${formatStopwatch(ms)}.${Math.floor((ms % 1000) / 100)}`;
  if (ms < hourMs) return formatStopwatch(ms);
  if (ms >= secondsUnderMs) return formatTimeLeft(ms);
  return `${Math.floor(ms / hourMs)}:${formatStopwatch(ms % hourMs).padStart(5, '0')}`;
}

/** How soon a running clock will read otherwise. */
export function untilNextReading(ms: number): number {
  return (ms % (ms < tenthsUnderMs ? 100 : 1000)) + 1;
}
