// Chess on the device: against Stockfish, or on one screen.
import type { ComputerPlayer } from '../../shared/game/computer';
import { positionAt } from '../../shared/game/line';
import { analysisAddress, moveBy } from '../../shared/game/onDevice';
import { seatOf, sideOf } from './board/moveRules';
import text from './computer.en.json';
import { credit, newEngine } from './engine';
import { loadRules } from './rules/module';
import type { Line } from './rules/position';
import type { VariantId } from './rules/types';

const engine = newEngine();

/** PGN has its own words. */
const terminationOf = (reason: string) => (reason === 'timeout' ? 'time forfeit' : 'normal');

export async function loadComputer(id: VariantId): Promise<ComputerPlayer<Line>> {
  const ask = await loadRules(id);
  return {
    levels: Object.values(text.levels),
    think: (question) => moveBy(engine, id, question),
    worker: engine,
    credit,
    standing({ start, moves }) {
      const { outcome, drawIn } = start.standingAfter(moves);
      const winner = outcome?.winner ? seatOf(outcome.winner) : null;
      return { result: outcome && { winner, reason: outcome.reason }, limitIn: drawIn };
    },

    deal: id === 'chess960' ? (seed) => ask('draw', '', String(seed | 0)) : undefined,
    hasClock: true,
    canWin: (line, seat) => positionAt(line).facts.couldMate[sideOf(seat)],
    passAndPlay: 'turning',
    howToMove: text.howToMove,
    analysisOf: (game) => analysisAddress(id, 'white', game, terminationOf),
  };
}
