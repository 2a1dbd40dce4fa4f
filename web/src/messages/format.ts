// Numbers, times and dates as people read them.
const locale = 'en-GB';
const second = 1000;
const minute = 60 * second;
const hour = 60 * minute;
const day = 24 * hour;

export const formatNumber = (value: number) => value.toLocaleString(locale);

/** `1 game`, `1,200 games`. */
export function count(value: number, one: string, many = `${one}s`): string {
  return `${formatNumber(value)} ${value === 1 ? one : many}`;
}

/** `+12`, `−7` or `0`, rounded. */
export function formatChange(change: number): string {
  const size = Math.round(Math.abs(change));
  if (size === 0) return '0';
  return (change > 0 ? '+' : '−') + formatNumber(size);
}

/** `1662`, or `1662?` while provisional. */
export function formatRating(rating: number, provisional = false): string {
  return `${Math.round(rating)}${provisional ? '?' : ''}`;
}

export const formatGiveOrTake = (deviation: number) => `±${Math.round(deviation)}`;

/** `0:07`, `59:30`. */
export function formatStopwatch(ms: number): string {
  const seconds = Math.max(0, Math.floor(ms / second));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** In the largest unit that is exact: `90 seconds`, `10 minutes`, `24 hours`, `7 days`. */
export function formatDuration(ms: number): string {
  if (ms > day && ms % day === 0) return count(ms / day, 'day');
  if (ms > 0 && ms % hour === 0) return count(ms / hour, 'hour');
  if (ms > 0 && ms % minute === 0) return count(ms / minute, 'minute');
  return count(ms / second, 'second');
}

export function formatDate(at: number): string {
  return new Date(at).toLocaleDateString(locale, { dateStyle: 'long' });
}

export function formatDay(at: number): string {
  return new Date(at).toLocaleDateString(locale, { day: 'numeric', month: 'short' });
}

export function formatMoment(at: number): string {
  return new Date(at).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' });
}

/** `just now`, `5 minutes ago`, and a date after a week. */
export function formatAgo(at: number, now: number): string {
  const ago = now - at;
  if (ago < minute) return 'just now';
  if (ago < hour) return `${count(Math.floor(ago / minute), 'minute')} ago`;
  if (ago < day) return `${count(Math.floor(ago / hour), 'hour')} ago`;
  if (ago < 7 * day) return `${count(Math.floor(ago / day), 'day')} ago`;
  return new Date(at).toLocaleDateString(locale, { dateStyle: 'medium' });
}
