// Questions to the WebAssembly module, and its answers. src/games/chess/wasm/entry.cpp is the other
// side.
import address from '../../../../generated/chess.wasm?url';
import type { MatchResult } from '../../../shared/api';
import type { Cell } from '../../../shared/board/geometry';
import type { Side } from '../../../shared/chequered/view';
import { load } from '../../../shared/loading/lazy';
import type { Refusal } from '../../../shared/messages/errors';
import { openExchange } from '../../../shared/wasm/exchange';
import { fetchModule } from '../../../shared/loading/build';
import type { Kind, VariantId } from './types';

export interface PositionAnswer {
  fen: string;
  turn: Side;
  /** 0 before White's move 1. */
  ply: number;
  /** The square of a king in check. */
  check: Cell | null;
  /** White's, in pawns. */
  lead: number;
  couldMate: Record<Side, boolean>;
}

/** A legal move, and the squares by which it can be entered. */
export interface Offer {
  text: string;
  from: Cell;
  targets: Cell[];
  promotion: Kind | null;
}

export interface Journey {
  from: Cell;
  to: Cell;
}

export interface Answers {
  position: PositionAnswer;
  offers: Offer[];
  /** In castling the king's journey comes before the rook's. A null move has none. */
  play: { text: string; journeys: Journey[]; taken: Cell | null; after: PositionAnswer };
  standing: {
    outcome: { winner: Side | null; reason: MatchResult['reason'] } | null;
    /** Plies until the fifty moves are up, once that is near. */
    drawIn: number | null;
  };
  premoves: Cell[];
  draw: string;
  /** The two lists are of rooks. */
  arrangement: {
    fen: string;
    turn: Side;
    couldCastle: Cell[];
    castling: Cell[];
    fault: Refusal | null;
  };
  fen: string;
}

/** An empty `fen` is the usual start. */
export type Ask = <Topic extends keyof Answers>(
  topic: Topic,
  fen: string,
  argument?: string,
) => Answers[Topic];

const fetchRules = async () => openExchange(await fetchModule(address));

export async function loadRules(game: VariantId): Promise<Ask> {
  const exchange = await load(fetchRules);
  return <Topic extends keyof Answers>(topic: Topic, fen: string, argument = '') =>
    exchange([topic, game, fen, argument]) as Answers[Topic];
}
