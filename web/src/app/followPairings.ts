// Takes the player to their match when it starts.
import { connection } from '../api';
import { addresses } from './addresses';
import { navigate } from './navigate';

/**
 * Every new socket repeats `paired`, and that must not drag back a player who has stepped out to
 * read the rules. So each match is gone to once, and one that was already under way when the page
 * loaded only from the lobby.
 */
export function followPairings(): void {
  let visited: string | null = null;
  const stop = connection.on('welcome', ({ match }) => {
    stop();
    if (location.pathname !== '/') visited = match;
  });
  connection.on('paired', ({ match }) => {
    if (match !== visited) navigate(addresses.match(match));
    visited = match;
  });
}
