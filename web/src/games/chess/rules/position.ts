// A position that never changes, and all that can be asked about it.
import type { Cell } from '../../../shared/board/geometry';
import type { Side } from '../../../shared/chequered/view';
import type { Line as LineOf } from '../../../shared/game/line';
import type { Answers, Ask, Offer, PositionAnswer } from './module';
import { piecesIn, type Pieces } from './types';

export interface Move extends Omit<Answers['play'], 'after'> {
  before: Position;
  after: Position;
}

export type Line = LineOf<Position>;

export class Position {
  readonly fen: string;
  readonly turn: Side;
  readonly pieces: Pieces;
  private knownOffers: Offer[] | undefined;

  private constructor(
    private readonly ask: Ask,
    readonly facts: PositionAnswer,
  ) {
    this.fen = facts.fen;
    this.turn = facts.turn;
    this.pieces = piecesIn(facts.fen);
  }

  /** The usual start if there is no FEN. Throws a RulesError if it is bad. */
  static from(ask: Ask, fen?: string | null): Position {
    return new Position(ask, ask('position', fen ?? ''));
  }

  get offers(): readonly Offer[] {
    return (this.knownOffers ??= this.ask('offers', this.fen));
  }

  get movers(): readonly Cell[] {
    return [...new Set(this.offers.map(({ from }) => from))];
  }

  /** Throws a RulesError if the text names no legal move, or more than one. */
  play(text: string): Move {
    const { after, ...move } = this.ask('play', this.fen, text);
    return { ...move, before: this, after: new Position(this.ask, after) };
  }

  /** For a game that starts here. */
  standingAfter(moves: readonly Move[]): Answers['standing'] {
    return this.ask('standing', this.fen, moves.map(({ text }) => text).join(' '));
  }

  /** Where a piece of the waiting side might be able to go after the mover's move. */
  premoves(from: Cell): Cell[] {
    return this.ask('premoves', this.fen, String(from));
  }
}
