// What a second try at an error and a puzzle have in common: judging a move, and showing a line.
import type { Time } from '../api/time';
import type { AttemptRequest, Finding, ReviewReply } from '../game/review';

export const showStepMs = 950;

export interface Judge {
  think(request: AttemptRequest): Promise<ReviewReply>;
}

/** Null if the engine can't be run. */
export function weigh(judge: Judge, request: AttemptRequest): Promise<Finding | null> {
  return judge.think(request).then(
    ({ finding }) => finding,
    () => null,
  );
}

/** Calls `step` at the pace of a line that is shown, until it is false or this is stopped. */
export function playOut(time: Time, step: () => boolean): () => void {
  let cancel: () => void;
  const stepAfter = (ms: number) => {
    cancel = time.after(ms, () => step() && stepAfter(showStepMs));
  };
  stepAfter(showStepMs / 2);
  return () => cancel();
}
