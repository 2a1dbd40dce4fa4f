// The rules of Chinese Checkers, asked of their WebAssembly module.
import { openExchange, RulesError, type Exchange } from '../rules/exchange';
import { pegsOf } from './types';
import type { Colour, Hole, Pegs, Star, StarFacts, StarFault } from './types';

export interface StarMove {
  text: string;
  /** Every hole on the shortest way, with both ends. Empty for a pass. */
  route: readonly Hole[];
  before: StarPosition;
  after: StarPosition;
}

export class StarPosition {
  readonly pegs: Pegs;
  private knownRoutes: Hole[][] | undefined;

  constructor(
    private readonly ask: Exchange,
    readonly star: Star,
    readonly facts: StarFacts,
  ) {
    this.pegs = pegsOf(facts.sides);
  }

  get mover(): Colour {
    return this.colourOf(this.facts.turn);
  }

  /** The seats that have not left. */
  get players(): number[] {
    return this.facts.sides.flatMap(({ pegs }, seat) => (pegs.length > 0 ? seat : []));
  }

  /** One for each legal move but a pass. */
  get routes(): readonly (readonly Hole[])[] {
    return (this.knownRoutes ??= this.ask(['routes', this.facts.fen]) as Hole[][]);
  }

  colourOf(seat: number): Colour {
    return this.facts.sides[seat]?.colour ?? 'red';
  }

  /** Throws a RulesError if the move is not legal. */
  play(move: string): StarMove {
    const answer = this.ask(['play', this.facts.fen, move]);
    const { text, route, after } = answer as { text: string; route: Hole[]; after: StarFacts };
    return { text, route, before: this, after: new StarPosition(this.ask, this.star, after) };
  }

  /** Null if the move is not legal. */
  attempt(move: string): StarMove | null {
    try {
      return this.play(move);
    } catch (error) {
      if (error instanceof RulesError) return null;
      throw error;
    }
  }

  fault(from: Hole, to: Hole): StarFault | null {
    return this.ask(['fault', this.facts.fen, `${from}-${to}`]) as StarFault | null;
  }

  /** Throws a RulesError unless two others play on. */
  without(seat: number): StarPosition {
    return this.changed('withdraw', seat);
  }

  /** As it would be if it were the turn of this seat, which has not left. */
  withTurn(seat: number): StarPosition {
    return this.changed('turn', seat);
  }

  private changed(topic: string, seat: number): StarPosition {
    const facts = this.ask([topic, this.facts.fen, String(seat)]) as StarFacts;
    return new StarPosition(this.ask, this.star, facts);
  }
}

export interface Question {
  fen: string;
  level: number;
  seed: number;
}

/** Each throws a RulesError that names the cause if it is given something bad. */
export interface StarRules {
  star: Star;
  start: (seats: number) => StarPosition;
  position: (fen: string) => StarPosition;
  /** The computer's move. It blocks until it has one. */
  think: (question: Question) => string;
}

export async function openStarRules(bytes: BufferSource): Promise<StarRules> {
  const ask = await openExchange(bytes);
  const star = ask(['star']) as Star;
  const read = (...lines: string[]) => new StarPosition(ask, star, ask(lines) as StarFacts);
  return {
    star,
    start: (seats) => read('start', String(seats)),
    position: (fen) => read('position', fen),
    think: ({ fen, level, seed }) =>
      ask(['think', fen, String(level), String(seed | 0)]) as string,
  };
}
