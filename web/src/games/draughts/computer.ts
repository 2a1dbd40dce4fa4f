// Draughts on the device: the engine, the endings, and the way to the analysis board.
import type { ComputerPlayer } from '../../shared/game/computer';
import { analysisAddress, moveBy } from '../../shared/game/onDevice';
import text from './computer.en.json';
import { Engine } from './engine';
import { loadVariant } from './rules/load';
import type { Line } from './rules/position';
import { editions, latestEdition } from './rules/types';

const engine = new Engine();

export async function loadComputer(id: string): Promise<ComputerPlayer<Line>> {
  const variant = await loadVariant(id);
  return {
    levels: Object.values(text.levels),
    think: (question) => moveBy(engine, id, question),
    worker: engine,
    standing({ start, moves }, edition) {
      const { outcome, drawIn } = start.standingAfter(moves, editions[edition - 1]);
      const winner = outcome?.winner ? Number(outcome.winner !== variant.first) : null;
      return { result: outcome && { winner, reason: outcome.reason }, limitIn: drawIn };
    },
    edition: latestEdition,

    hasClock: true,
    howToMove: variant.menStepInLines ? text.howToMoveLines : text.howToMove,
    hops: ({ moves }) => moves.at(-1)?.hops.length ?? 1,
    analysisOf: (game) => analysisAddress(id, variant.first, game),
    storageName: 'computer',
  };
}
