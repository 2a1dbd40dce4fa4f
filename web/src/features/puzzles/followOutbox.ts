import { connection } from '../../shared/api';
import { preload } from '../../shared/loading/lazy';
import { outbox } from './outbox';

/** What was solved offline is sent from whichever page is open when the server is back. */
export function followOutbox(): void {
  connection.on('welcome', () => {
    if (outbox.peek().length > 0) preload(async () => (await import('./sendOnly')).sendResults());
  });
}
