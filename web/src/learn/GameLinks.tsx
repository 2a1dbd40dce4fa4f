// Links to the games' rules, each with its board and its line.
import type { VariantId } from '../api';
import { BoardView } from '../board/BoardView';
import { variantSummaries } from '../messages/variants';
import type { Rules } from '../rules/variant';

export function GameLinks({ rules, games }: { rules: Rules; games: VariantId[] }) {
  return (
    <ul class="game-links plain-list">
      {games.map((game) => {
        const { name, layout, first, position } = rules(game);
        return (
          <li key={game}>
            <a class="game-link" href={`/how-to-play/${game}`}>
              <BoardView layout={layout} bottom={first} pieces={position().pieces} />
              <span>
                <strong>{name}</strong>
                <span class="muted small">{variantSummaries[game]}</span>
              </span>
            </a>
          </li>
        );
      })}
    </ul>
  );
}
