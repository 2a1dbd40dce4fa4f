// Ties a game to the page. It runs only while it can be seen.
import { useLayoutEffect, useState } from 'preact/hooks';
import { realTime } from '../api';
import type { Engine } from '../engine';
import type { Variant } from '../rules/variant';
import { save, storedSheet } from './device';
import { ComputerGame } from './game';
import { fieldsOf } from './setup';
import type { Sheet } from './sheet';
import { GameState } from './state';

function runWhileSeen(game: ComputerGame): () => void {
  const follow = () => (document.hidden ? game.pause() : game.resume());
  const listening = new AbortController();
  const { signal } = listening;
  follow();
  document.addEventListener('visibilitychange', follow, { signal });
  // Safari can leave a page without hiding it first.
  addEventListener('pagehide', () => game.pause(), { signal });
  addEventListener('pageshow', follow, { signal });
  return () => {
    listening.abort();
    game.pause();
  };
}

/** A game that has been replaced or called off must not come back as it stops its clock. */
function saveIfCurrent(state: GameState): void {
  if (fieldsOf(storedSheet.peek()).seed === state.sheet.seed) save(state);
}

export function useGame(variant: Variant, sheet: Sheet, engine: Engine): ComputerGame {
  const [game] = useState(() => {
    const around = { engine, time: realTime, save: saveIfCurrent };
    return new ComputerGame(new GameState(variant, sheet), around);
  });
  useLayoutEffect(() => runWhileSeen(game), [game]);
  useLayoutEffect(() => {
    const own = game.state.peek();
    const isFromAnotherTab = storedSheet.peek() !== own.sheet && sheet !== own.sheet;
    if (isFromAnotherTab) game.adopt(new GameState(variant, sheet, own.line));
  }, [sheet]);
  return game;
}
