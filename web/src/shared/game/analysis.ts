// What a game gives the analysis board: its positions, its pictures, its editor and its engine.
import type { ComponentChildren } from 'preact';
import type { MoveEntry, Table } from '../board/entry';
import type { Cell } from '../board/geometry';
import type { Layout, Side } from '../chequered/view';
import type { Refusal } from '../messages/errors';
import type { Credit } from '../table/EngineCredit';
import type { AnalysisRequest, Thinker, Thought } from './engine';
import type { MoveIn } from './line';
import type { ReviewReply, ReviewRequest } from './review';

export interface Piece {
  side: Side;
  kind: string;
}

export type Pieces = ReadonlyMap<Cell, Piece>;

export interface Move {
  /** In the game's own spelling. */
  text: string;
  after: Position;
}

export interface Outcome {
  winner: Side | null;
  reason: string;
}

export interface Position {
  fen: string;
  turn: Side;
  pieces: Pieces;
  /** The pieces that have a legal move. */
  movers: readonly Cell[];
  /** Throws a RulesError if the text names no legal move, or more than one. */
  play(text: string): Move;
  /** For a game that starts here, since the draw rules look at all of it. */
  standingAfter(moves: readonly Move[]): { outcome: Outcome | null };
}

/** A part of a position that its pieces don't show, such as a right to castle. */
export interface Switch {
  id: number;
  label: string;
  isOn: boolean;
}

/** What the editor holds, which may be no position of the game yet. */
export interface Arrangement {
  turn: Side;
  pieces: Pieces;
  switches: readonly Switch[];
}

export interface Arranged extends Arrangement {
  fen: string;
  /** Why it can't be played from. */
  fault: Refusal | null;
}

export interface BoardProps<Own extends Position> {
  position: Own;
  lastMove?: MoveIn<Own>;
  bottom: Side;
  /** Without it the board can be read but not played on. */
  entry?: MoveEntry;
  /** A move to point out. */
  hint?: MoveIn<Own>;
}

/** The page hands back only the positions and moves that it was given, so it holds any as one. */
export interface Variant<Own extends Position = Position> {
  id: string;
  layout: Layout;
  /** The side that moves first in the usual start. */
  first: Side;
  startFen: string;
  /** Those in force, which the engine does not know. */
  houseRules?: readonly string[];
  /** The same game with just these. Throws a RulesError for one that it does not offer. */
  withHouseRules?(options: readonly string[]): Variant<Own>;
  /** For a game whose start is drawn by lot. */
  drawnStart?: { draw(): string; isOne(fen: string): boolean };
  /** From the usual start if there is no FEN. Throws a RulesError if it is bad. */
  position(fen?: string | null): Own;
  /** Its number among the moves: 0 before `1.`, and 1 before `1…`. */
  plyOf(position: Own): number;

  /** `side` is whose moves are entered, and `ply` the number of moves that led here. */
  tableAt(position: Own, ply: number, side: Side | null): Table;
  board(props: BoardProps<Own>): ComponentChildren;
  /** Where the piece that moved now stands. */
  endOf(move: MoveIn<Own>): Cell | undefined;

  /** Of the pieces, the commonest first. Variants of one game agree on that one. */
  kinds: readonly string[];
  /** Throws a RulesError if the text can't even be drawn. */
  arranged(fen: string): Arranged;
  fenOf(arrangement: Arrangement): string;
  picture(pieces: Pieces, bottom: Side): ComponentChildren;
  /** It fills a square box. */
  drawPiece(piece: Piece): ComponentChildren;
  nameOfPiece(piece: Piece): string;
  squareInWords(square: string, piece: Piece | undefined): string;

  /** Variants with the same engine share the object. */
  engine: {
    start(): Thinker<AnalysisRequest, Thought>;
    reviewer: Thinker<ReviewRequest, ReviewReply>;
    /** What its scores count. */
    scoreMeaning: string;
    /** The score that fills three quarters of the bar. */
    clearLead: number;
    credit?: Credit;
  };
  /** Words an ending of the game's own. */
  ending(outcome: Outcome): string;
  wordRefusal(refusal: Refusal): string | undefined;
}
