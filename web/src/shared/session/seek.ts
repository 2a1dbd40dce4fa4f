// The tab's one Seeker. Its intent is handed over a reload, which is just another lost socket.
import { connection, explain, hasCode, type Terms } from '../api';
import { isSlow } from '../messages/terms';
import { navigate } from '../navigation/navigate';
import { toast } from '../ui';
import { ensurePlayer } from '.';
import text from './search.en.json';
import { Seeker, type SeekIntent } from './seeker';

const storageKey = 'crownhead.seek';

function takeStoredIntent(): SeekIntent | null {
  try {
    const stored = sessionStorage.getItem(storageKey);
    sessionStorage.removeItem(storageKey);
    return JSON.parse(stored ?? 'null') as SeekIntent | null;
  } catch {
    return null;
  }
}

export const seeker = new Seeker(connection, ensurePlayer, takeStoredIntent());

// The player has a seat somewhere. A new socket's welcome says where, and ends the search.
seeker.state.subscribe((state) => {
  if (state.kind === 'refused' && hasCode(state.error, 'in_match')) connection.open();
});

function storeIntent(): void {
  try {
    sessionStorage.setItem(storageKey, JSON.stringify(seeker.intent));
  } catch {
    // Storage is forbidden: the seek ends with the page.
  }
}

// Pages are also drawn while building, where there is no tab.
if ('addEventListener' in globalThis) addEventListener('pagehide', storeIntent);

/** A slow search may be paired at once, and then the second tap of a double tap would be another. */
const restMs = 1500;
let slowSeekAt = -Infinity;

async function seekSlowly({ game, clock, stake }: Terms): Promise<void> {
  if (performance.now() - slowSeekAt < restMs) return;
  slowSeekAt = Infinity;
  try {
    await ensurePlayer();
    await connection.insist({ type: 'seek', game, clock, stake });
    toast(text.slow);
  } catch (error) {
    toast(explain(error), 'error');
  }
  slowSeekAt = performance.now();
}

/** Starts a search and shows it, from any page. */
export function startSeek(terms: Terms): void {
  if (isSlow(terms.clock)) void seekSlowly(terms);
  else seeker.start(terms);
  if (location.pathname === '/') scrollTo(0, 0);
  else navigate('/');
}
