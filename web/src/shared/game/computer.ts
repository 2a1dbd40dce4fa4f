// What a game gives the page on which it is played with no server: its endings and its computer.
import type { MatchResult } from '../api';
import type { Fields } from '../storage/fields';
import type { Credit } from '../table/EngineCredit';
import type { History } from './history';

export interface Question<Line> {
  history: History;
  line: Line;
  /** From 1. Null asks for a hint, which is the best that can be found quickly. */
  level: number | null;
  /** The same for all of one game. */
  seed: number;
  timeLimitMs?: number;
}

/** A game against the computer, for its analysis. */
export interface DeviceGame {
  history: History;
  /** The player's. */
  seat: number;
  /** By seat. */
  names: string[];
  startedAt?: number;
  result: MatchResult | null;
}

export interface ComputerPlayer<Line = unknown> {
  /** The weakest first. */
  levels: readonly { name: string; expect: string }[];
  /** A move, spelt as the game lists it. */
  think(question: Question<Line>): Promise<string>;
  /** Where it thinks, if that is not the page's own thread. Variants share one. */
  worker?: { cancel(): void; close(): void };
  credit?: Credit;
  /** The result, and the moves to a limit that is near. A game keeps its `edition` of the rules. */
  standing(line: Line, edition: number): { result: MatchResult | null; limitIn?: number | null };
  /** The latest edition; 1 if left out. */
  edition?: number;

  /** Two, if left out. */
  seatCounts?: readonly number[];
  /** By seat: names under which a choice of side is stored, whatever the number of seats. */
  sideIds?(seats: number): readonly string[];
  /** What the computer in a seat is called at a larger table, if not by its side. */
  nameAt?(seat: number): string;
  /** The start of a game that begins by chance. */
  deal?(seed: number, seats: number): string;
  /** For a game of two seats. */
  hasClock?: boolean;
  /** False if the opponent's fallen flag only draws for this seat. */
  canWin?(line: Line, seat: number): boolean;
  /** People may share the screen. With `turning`, the board can turn to each. */
  passAndPlay?: 'still' | 'turning';
  /** Said until the player's first move. */
  howToMove?: string;
  /** A move as a hint names it, if not by its text. */
  inWords?(move: string): string;
  /** Of the last move, so that the reply waits until it has been seen. */
  hops?(line: Line): number;
  /** The address of a game on the analysis board. */
  analysisOf?(game: DeviceGame): string;

  /** What its keys in local storage begin with, if not with its family's name. */
  storageName?: string;
  /** Reads a game, or only its `setup`, that an earlier version stored in another form. */
  upgrade?(stored: Fields): Fields;
}
