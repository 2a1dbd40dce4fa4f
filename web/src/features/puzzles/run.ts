// A run: as many puzzles as can be solved in three minutes, with fewer than three misses. It has no
// DOM.
import { signal } from '@preact/signals';
import type { Time } from '../../shared/api/time';
import type { Puzzle } from './api';

const runMs = 180_000;
export const missesAllowed = 3;
/** A move is left on the board for a moment, and a miss until its reply has been seen. */
const pauseMs = { solved: 500, missed: 1400 };

export type Ending = 'time' | 'misses' | 'puzzles' | 'stopped';

export class Run {
  /** By puzzle. Null for one that could not be judged. */
  readonly results = signal<readonly (boolean | null)[]>([]);
  /** Of the puzzle on the board. */
  readonly place = signal(0);
  readonly ending = signal<Ending | null>(null);
  private readonly deadline: number;
  private readonly timers: (() => void)[] = [];

  constructor(
    readonly puzzles: readonly Puzzle[],
    private readonly time: Time,
    private readonly onScore: (score: number) => void,
  ) {
    this.deadline = time.now() + runMs;
    this.timers.push(time.after(runMs, () => this.end('time')));
  }

  get score(): number {
    return this.results.value.filter((isSolved) => isSolved).length;
  }

  get misses(): number {
    return this.results.value.filter((isSolved) => isSolved === false).length;
  }

  leftMs(): number {
    return Math.max(0, this.deadline - this.time.now());
  }

  note(isSolved: boolean | null): void {
    // A tab that has slept may be past the deadline before its timer fires.
    if (this.leftMs() === 0) this.end('time');
    if (this.ending.peek()) return;
    this.results.value = [...this.results.peek(), isSolved];
    if (isSolved) this.onScore(this.score);
    this.timers.push(this.time.after(pauseMs[isSolved ? 'solved' : 'missed'], () => this.goOn()));
  }

  close(): void {
    for (const cancel of this.timers.splice(0)) cancel();
  }

  private goOn(): void {
    const done = this.results.peek().length;
    if (this.misses >= missesAllowed) this.end('misses');
    else if (done >= this.puzzles.length) this.end('puzzles');
    else this.place.value = done;
  }

  end(ending: Ending): void {
    this.close();
    this.ending.value ??= ending;
  }
}
