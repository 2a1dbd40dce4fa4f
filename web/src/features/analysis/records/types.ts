// Game records as the browser holds them. `Study` in src/games/records/study.hpp explains
// each member.
import type { Refusal } from '../../../shared/messages/errors';

export type TagField =
  'event' | 'site' | 'round' | 'date' | 'white' | 'black' | 'result' | 'gameType' | 'other';

export interface Tag {
  name: string;
  value: string;
  /** What it says, whatever the language of its name. */
  field: TagField;
}

/** A move, or a position that is set up, as the first node's is. */
export interface StudyNode {
  parent: number;
  branches: boolean;
  ply: number;
  move: string;
  fen: string;
  marks: readonly string[];
  lead: string;
  comment: string;
  commands: string;
  /** In the first node: the text after the game, if it ends its file. */
  below: string;
  /** The mover's time left, if `commands` gives it. */
  clock: string;
}

export interface Study {
  /** With its house rules, as `rulesName` writes it. */
  game: string;
  tags: readonly Tag[];
  nodes: readonly StudyNode[];
}

export interface Problem {
  line: number;
  error: Refusal;
}

/** A line in the list of a file's games. */
export interface Listing {
  number: number;
  /** Null if not even its first position can be made out. */
  game: string | null;
  tags: Tag[];
  plies: number;
  fault: Problem | null;
}

export interface Reading {
  study: Study;
  fault: Problem | null;
  warnings: Problem[];
}
