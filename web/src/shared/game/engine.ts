// What an engine for draughts or chess is asked, and what it answers.

/** A game so far. The moves matter as well as the position, because of the draw rules. */
export interface GameSoFar {
  game: string;
  /** The usual start, if left out. */
  startFen?: string;
  moves: readonly string[];
}

/** The same game, level and seed give the same move on every device, unless time runs out. */
export interface MoveRequest extends GameSoFar {
  /** From 1. */
  level: number;
  seed: number;
  timeLimitMs?: number;
}

/** The best that the engine can find in the time, as for a hint. */
export interface AnalysisRequest extends GameSoFar {
  timeLimitMs: number;
  /** How many of the best moves to score. One, if left out. */
  lines?: number;
}

export type Request = MoveRequest | AnalysisRequest;

/** A move, and what comes of it. */
export interface Candidate {
  /** For the mover, with a man or a pawn as 100. */
  score: number;
  /** The best play for both sides, from the move on. */
  line: string[];
  /** For the mover, and only if it is proven. */
  outcome: 'win' | 'draw' | 'loss' | null;
  /** In chess, the winner's moves to that outcome. */
  mateIn?: number | null;
}

export interface Thought extends Candidate {
  move: string;
  depth: number;
  nodes: number;
  /** The next best moves in order, if more lines were asked for. */
  others: Candidate[];
}

/** It has one thought at a time, and a new one cancels the last. */
export interface Thinker<Question, Answer> {
  think(question: Question): Promise<Answer>;
  /** Rejects the thought in progress, if there is one. */
  cancel(): void;
  /** Cancels, and frees the memory. A later thought starts afresh. */
  close(): void;
}

/** The lines of a module's `think`, after its topic. */
export function linesOf(request: Request): string[] {
  const { game, startFen = '', moves, timeLimitMs } = request;
  const { level, seed, lines } = { level: 0, seed: 0, lines: 1, ...request };
  // A module reads 32-bit integers, and takes a limit of zero for none.
  const limit = timeLimitMs === undefined ? 0 : Math.min(Math.max(timeLimitMs, 1), 2 ** 30);
  const numbers = [level, seed, limit, lines].map((number) => String(number | 0));
  return [game, startFen, moves.join(' '), ...numbers];
}
