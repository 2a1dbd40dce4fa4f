// A record's date, which may be known only in part.
import { formatCalendarDate } from '../../shared/messages/format';

/** `1954.??.??` is `1954`. What is in no such form is shown as it was written. */
export function dateInWords(date: string): string {
  const parts = /^(\d{4})\.(\d\d|\?\?)\.(\d\d|\?\?)$/.exec(date)?.slice(1).map(Number);
  if (!parts) return /\d/.test(date) ? date : '';
  const [year = 0, month = 0, day = 0] = parts;
  if (!month) return String(year);
  const at = Date.UTC(year, month - 1, day || 1);
  const exists =
    new Date(at).getUTCMonth() === month - 1 && new Date(at).getUTCFullYear() === year;
  return exists ? formatCalendarDate(at, day ? 'day' : 'month') : date;
}
