import { useMemo } from 'preact/hooks';
import starts, { starStart } from 'virtual:starts';
import type { GameId } from '../api';
import { BoardView } from '../board/BoardView';
import type { Piece, Side, Square } from '../rules/types';
import { StarView } from '../star/StarView';
import { pegsOf } from '../star/types';

const starPegs = pegsOf(starStart.sides);

function sceneOf(game: GameId) {
  const start = starts[game];
  if (!start) return null;
  const names = new Map(start.squares.map((square) => [square, '']));
  const men = (side: Side) =>
    start[side].map((square): [Square, Piece] => [square, { side, kind: 'man' }]);
  return {
    layout: { size: start.size, pattern: start.pattern, numbered: false, names },
    bottom: start.first,
    pieces: new Map([...men('white'), ...men('black')]),
  };
}

/** A picture of a game's board, set up to start. */
export function StartBoard({ game }: { game: GameId }) {
  const scene = useMemo(() => sceneOf(game), [game]);
  return (
    <div class="start-board">
      {scene && <BoardView key={game} {...scene} />}
      {game === 'chinese' && <StarView star={starStart.star} bottom="red" pegs={starPegs} />}
    </div>
  );
}
