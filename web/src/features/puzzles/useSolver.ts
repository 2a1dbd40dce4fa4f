// A solver for the task on the page, with its game's rules and engine.
import { useEffect, useLayoutEffect, useMemo } from 'preact/hooks';
import { findGame } from '../../games';
import { realTime } from '../../shared/api';
import type { Variant } from '../../shared/game/analysis';
import { useLazy } from '../../shared/loading/lazy';
import { weigh, type Judge } from '../../shared/review/secondTry';
import { unlessRefused } from '../../shared/wasm/exchange';
import { Solver, type SolverAround } from './solver';
import type { Task } from './task';

export const useVariant = (game: string | undefined) => useLazy(findGame(game)?.analysis);

type Listeners = Pick<SolverAround, 'onResult' | 'onDoubt'>;

/** Null if the task can't be played. Another `task` object starts afresh. */
export function useSolver(
  variant: Variant,
  task: Task,
  listeners: Listeners,
  judge: Judge = variant.engine.reviewer,
): Solver | null {
  const solver = useMemo(
    () => unlessRefused(() => new Solver(task, { variant, judge, time: realTime, ...listeners })),
    [task],
  );
  useLayoutEffect(() => () => solver?.close(), [solver]);
  useLayoutEffect(() => () => variant.engine.reviewer.close(), [variant]);
  useEffect(() => {
    // This fetches the engine, so that it is there for a wrong move, and offline later.
    const [best] = solver?.solution ?? [];
    if (!best || solver?.state.peek().attempt) return;
    void weigh(judge, { game: variant.id, startFen: task.fen, moves: [], attempt: best, best });
  }, [variant]);
  return solver;
}
