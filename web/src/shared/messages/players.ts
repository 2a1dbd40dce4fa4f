// How a sentence speaks of the players, and of how their match ended.
import text from './players.en.json';
import { say, type Message } from './say';

/** Someone at the table: a name, or null for the reader. */
export type Who = string | null;

/** The arguments of a message that is put differently to the player it is about. */
export const subject = (who: Who) => ({ isYou: who === null, name: who ?? '' });

/** The arguments of a message that names one player, and counts more. */
export const several = (names: string[]) => ({ players: names.length, name: names[0] ?? '' });

/** The verdict of a tournament's match that `seat` stayed away from, for the viewer at `own`. */
export function forfeitInWords(seat: number, own: number | null, name: string): string {
  const toPlayer = seat === own ? 'you' : 'opponent';
  return text.forfeited({ who: own === null ? 'other' : toPlayer, name });
}

/**
 * `who` ran out, gave up or stayed away, if anyone did. The answer is empty for an ending that only
 * its game can explain.
 */
export function reasonInWords(reason: string, who: Who | undefined): string {
  if (reason === 'not_ready' && who === undefined) return text.nobodyReady;
  const reasons: Partial<Record<string, Message<ReturnType<typeof subject>>>> = text.reason;
  return say(reasons[reason] ?? '', subject(who ?? null));
}
