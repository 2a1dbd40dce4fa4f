// Moves that a player has put on the board of a slow match, beyond the server's.

export interface Tried {
  /** The match's moves when the last was tried. */
  from: readonly string[];
  moves: readonly string[];
}

const begins = (line: readonly string[], start: readonly string[]) =>
  start.every((move, ply) => move === line[ply]);

/** Those that are still ahead. None if the match has gone another way, or back. */
export function stillTried({ from, moves }: Tried, played: readonly string[]): string[] {
  const whole = [...from, ...moves];
  return begins(played, from) && begins(whole, played) ? whole.slice(played.length) : [];
}
