// Draughts on the analysis board.
import type { Variant as Analysed } from '../../shared/game/analysis';
import text from './analysis.en.json';
import { Board } from './board/Board';
import { BoardView } from './board/BoardView';
import { tableAt } from './board/moveRules';
import { PieceView } from './board/PieceView';
import { squareInWords } from './board/squareInWords';
import { Engine, ReviewEngine } from './engine';
import { wordRefusal } from './rules/errors';
import { loadVariant } from './rules/load';
import type { Position } from './rules/position';
import { endOf, type Piece, type Pieces } from './rules/types';
import type { Variant } from './rules/variant';

const usualKinds = ['man', 'king'];
const onlyMen = ['man'];

const endings: Partial<Record<string, typeof text.moveRule>> = {
  no_moves: text.noMoves,
  crowned: text.crowned,
};

const engine = {
  start: () => new Engine(),
  reviewer: new ReviewEngine(),
  scoreMeaning: text.scoreMeaning,
  clearLead: 100,
};

/** One for each set of rules, so that a page can tell by identity when they change. */
const known = new Map<Variant, Analysed<Position>>();

function analysed(variant: Variant, houseRules: readonly string[]): Analysed<Position> {
  const found = known.get(variant) ?? describe(variant, houseRules);
  known.set(variant, found);
  return found;
}

function describe(variant: Variant, houseRules: readonly string[]): Analysed<Position> {
  const { id, layout, first, startFen, position, fenOf } = variant;
  const kinds = variant.firstKingWins ? onlyMen : usualKinds;
  return {
    houseRules,
    withHouseRules: (options) => analysed(variant.withHouseRules(options), options),
    ...{ id, layout, first, startFen, position, tableAt, endOf, kinds, engine, wordRefusal },
    plyOf: ({ turn }) => (turn === first ? 0 : 1),
    board: (props) => <Board key={id} {...props} />,

    arranged(typed) {
      const { fen, turn, pieces } = position(typed);
      return { fen, turn, pieces, switches: [], fault: null };
    },
    fenOf: ({ turn, pieces }) => fenOf(turn, pieces as Pieces),
    picture: (pieces: Pieces, bottom) => (
      <BoardView {...{ layout, bottom, pieces }} labels="corners" />
    ),
    drawPiece: (piece: Piece) => <PieceView {...piece} />,
    nameOfPiece: ({ side, kind }: Piece) => text.pieces[side][kind],
    squareInWords,

    ending: ({ winner, reason }) =>
      (endings[reason] ?? text.moveRule)({ winner: winner ?? 'nobody' }),
  };
}

export const loadAnalysis = async (game: string) => analysed(await loadVariant(game), []);
