// The day's puzzle on the lobby. It needs neither the rules nor the engine.
import './daily.css';
import { choice, findGame, gameName } from '../../games';
import { useLazy } from '../../shared/loading/lazy';
import { addresses } from '../../shared/navigation/addresses';
import { Card, useLoad } from '../../shared/ui';
import { puzzles, type Puzzle } from './api';
import { chosenOffer } from './chosen';
import text from './daily.en.json';

async function fetchDaily(): Promise<Puzzle | null> {
  const offers = await puzzles.offers();
  const offer = offers.find(({ game }) => game === choice.peek().game) ?? chosenOffer(offers);
  return offer ? puzzles.daily(offer.game) : null;
}

/** Without a puzzle to show, it still leads to the others. */
export function DailyCard() {
  const puzzle = useLoad(fetchDaily, [choice.value.game], { keep: true }).data;
  const draw = useLazy(findGame(puzzle?.game)?.diagram).value;
  const diagram = puzzle && draw?.(puzzle.fen);
  return (
    <Card class="daily-puzzle">
      <div class="daily-picture" aria-hidden="true">
        {diagram?.picture}
      </div>
      <div class="row-main">
        <h2>
          <a class="row-link" href={puzzle ? addresses.puzzles('daily', puzzle.game) : '/puzzles'}>
            {text.title}
          </a>
        </h2>
        {puzzle && diagram && (
          <>
            <p>{text.task({ side: diagram.turn })}</p>
            <p class="muted small">{gameName(puzzle.game)}</p>
          </>
        )}
        <a class="player-link muted small" href="/puzzles">
          {text.more}
        </a>
      </div>
    </Card>
  );
}
