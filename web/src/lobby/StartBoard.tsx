import { useMemo } from 'preact/hooks';
import { starStart } from 'virtual:starts';
import type { GameId } from '../api';
import { BoardView } from '../board/BoardView';
import { StarView } from '../star/StarView';
import { pegsOf } from '../star/types';
import { startOf } from './startOf';

const starPegs = pegsOf(starStart.sides);

/** A picture of a game's board, set up to start. */
export function StartBoard({ game }: { game: GameId }) {
  const scene = useMemo(() => startOf(game), [game]);
  return (
    <div class="start-board">
      {scene && <BoardView key={game} {...scene} />}
      {game === 'chinese' && <StarView star={starStart.star} bottom="red" pegs={starPegs} />}
    </div>
  );
}
