// What the player can do against the computer, apart from moving.
import { useState } from 'preact/hooks';
import { ResignQuestion } from '../match/ResignQuestion';
import type { Review } from '../match/useReview';
import { computerText as text } from '../messages/computer';
import { matchText } from '../messages/match';
import { Button } from '../ui';
import { clearGame } from './device';
import type { ComputerGame } from './game';

export function GameActions({ game, review }: { game: ComputerGame; review: Review }) {
  const { plies, mover, hasPlayerMoved } = game.state.value;
  const [askedAt, setAskedAt] = useState(-Infinity);
  // Playing on is an answer too.
  if (plies - askedAt < 2) {
    return (
      <ResignQuestion onKeep={() => setAskedAt(-Infinity)}>
        <Button variant="danger" onClick={() => game.resign()}>
          {matchText.confirmResign}
        </Button>
      </ResignQuestion>
    );
  }
  const hint = () => {
    review.show(Infinity);
    game.askForHint();
  };
  const takeBack = () => {
    setAskedAt(-Infinity);
    game.takeBack();
  };
  return (
    <div class="actions">
      <Button
        icon="bulb"
        disabled={mover !== 'player'}
        busy={game.hint.value === 'coming'}
        onClick={hint}
      >
        {text.hint}
      </Button>
      <Button icon="undo" disabled={!hasPlayerMoved} onClick={takeBack}>
        {text.takeBack}
      </Button>
      {hasPlayerMoved ? (
        <Button icon="flag" onClick={() => setAskedAt(plies)}>
          {matchText.resign}
        </Button>
      ) : (
        <Button icon="close" onClick={clearGame}>
          {matchText.abort}
        </Button>
      )}
    </div>
  );
}
