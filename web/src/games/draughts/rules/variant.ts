// One variant: its facts, its board and its positions.
import type { Ask } from './module';
import { Position } from './position';
import { opponentOf, type Facts, type Layout, type Piece, type Pieces, type Side } from './types';

export interface Variant extends Facts {
  layout: Layout;
  /** From the usual start if there is no FEN. Throws a RulesError if it is bad. */
  position: (fen?: string | null) => Position;
  /** It is not checked. */
  fenOf: (turn: Side, pieces: Pieces) => string;
  /** Seat 0 plays the side that moves first in the usual start. */
  sideOf: (seat: number) => Side;
  /** With just these of its `houseRules`. Throws a RulesError for any other. */
  withHouseRules: (options?: readonly string[]) => Variant;
}

/** By id or alias, with `+` before each house rule. Throws a RulesError if there is no such game. */
export type Rules = (game: string) => Variant;

function readVariant(ask: Ask, game: string, rules: Rules): Variant {
  const { size, pattern, numbered, squares, priorities, endings, ...facts } = ask('facts', {
    game,
  });
  const names = new Map(squares.map(({ cell, name }) => [cell, name]));
  const layout = { size, pattern, numbered, names };
  return {
    ...facts,
    layout,
    priorities: priorities.filter((priority) => priority !== 'none'),
    endings: endings.flatMap(({ material, plies }) =>
      material === 'none' ? [] : { material, plies },
    ),
    position: (fen) =>
      new Position({ ask, game, layout }, ask('position', { game, fen: fen ?? facts.startFen })),
    fenOf(turn, pieces) {
      const cells = (kind: Piece[keyof Piece]) =>
        [...pieces].flatMap(([cell, piece]) => (Object.values(piece).includes(kind) ? cell : []));
      const argument = [turn, cells('white'), cells('black'), cells('king')].join(';');
      return ask('fen', { game, fen: facts.startFen, argument });
    },
    sideOf: (seat) => (seat === 0 ? facts.first : opponentOf(facts.first)),
    withHouseRules: (options = []) => rules([facts.id, ...options].join('+')),
  };
}

export function rulesFrom(ask: Ask): Rules {
  const known = new Map<string, Variant>();
  const rules: Rules = (game) => {
    const variant = known.get(game) ?? readVariant(ask, game, rules);
    known.set(game, variant);
    return variant;
  };
  return rules;
}
