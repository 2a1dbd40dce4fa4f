// Keeps the engine thinking about the position on the board, for longer and longer.
import { signal } from '@preact/signals';
import type { AnalysisRequest, Thinker, Thought } from '../../shared/game/engine';

/** It stops after the last, to spare the battery. */
export const roundsMs = [120, 500, 2000, 6000];
const deeperMs = 30_000;

type Subject = Omit<AnalysisRequest, 'timeLimitMs'>;

const isAllProven = (thought: Thought) => [thought, ...thought.others].every((one) => one.outcome);

export class Evaluator {
  /** The latest, which may be about an earlier subject. */
  readonly verdict = signal<{ subject: Subject; thought: Thought } | null>(null);
  readonly state = signal<'resting' | 'thinking' | 'failed'>('resting');
  private subject: Subject | null = null;
  private running: { isBrief: boolean } | null = null;

  constructor(private readonly engine: Omit<Thinker<AnalysisRequest, Thought>, 'close'>) {}

  /** Null stops it. */
  consider(subject: Subject | null): void {
    this.subject = subject;
    // Cutting a thought short may cost a new worker, which is slower than waiting for a brief one.
    if (!this.running?.isBrief || !subject) this.think(roundsMs);
  }

  goDeeper(): void {
    this.think([deeperMs]);
  }

  private think([timeLimitMs, ...later]: readonly number[]): void {
    const subject = this.subject;
    if (!subject || timeLimitMs === undefined) {
      this.running = null;
      this.engine.cancel();
      this.state.value = 'resting';
      return;
    }
    const run = (this.running = { isBrief: timeLimitMs === roundsMs[0] });
    this.state.value = 'thinking';
    const goOn = (thought: Thought | null) => {
      if (this.running !== run) return;
      if (this.subject !== subject) {
        this.think(roundsMs);
      } else if (thought) {
        this.verdict.value = { subject, thought };
        this.think(isAllProven(thought) ? [] : later);
      } else {
        this.running = null;
        this.state.value = 'failed';
      }
    };
    this.engine.think({ ...subject, timeLimitMs }).then(goOn, () => goOn(null));
  }
}
