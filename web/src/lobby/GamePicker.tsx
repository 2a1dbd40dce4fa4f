// The chosen game, which opens into all of them, each with a line on what sets it apart.
import { useSignal } from '@preact/signals';
import type { GameId } from '../api';
import { lobbyText as text } from '../messages/lobby';
import { variantSummaries } from '../messages/variants';
import { gameName, settings } from '../session';
import { Dialog, Icon } from '../ui';
import { choice, choose } from './choice';
import { waitingFor, type Pools } from './pools';
import { StartBoard } from './StartBoard';

export function GamePicker({ pools }: { pools: Pools }) {
  const isOpen = useSignal(false);
  const { game } = choice.value;
  const pick = (picked: GameId) => {
    choose({ game: picked });
    isOpen.value = false;
  };
  return (
    <>
      <button
        type="button"
        class="tile game-tile game-chosen"
        aria-haspopup="dialog"
        onClick={() => (isOpen.value = true)}
      >
        <span class="visually-hidden">{text.changeGame}</span>
        <GameLine game={game} waiting={0} />
        <Icon name="down" />
      </button>
      {isOpen.value && (
        <Dialog wide title={text.pickGame} onClose={() => (isOpen.value = false)}>
          <div class="game-list">
            {settings.value?.games.map(({ id }) => (
              <button
                key={id}
                type="button"
                class="tile game-tile"
                aria-pressed={id === game}
                onClick={() => pick(id)}
              >
                <GameLine game={id} waiting={waitingFor(pools, { game: id })} />
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

function GameLine({ game, waiting }: { game: GameId; waiting: number }) {
  return (
    <>
      <StartBoard game={game} />
      <span class="row-main">
        <span class="spread game-name">
          <strong>{gameName(game)}</strong>
          {waiting > 0 && <span class="badge good">{text.waiting(waiting)}</span>}
        </span>
        <span class="game-summary">{variantSummaries[game]}</span>
      </span>
    </>
  );
}
