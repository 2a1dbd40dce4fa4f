// Detours from an error that leave the tree alone: a line that is shown, or a second try. It has
// no DOM.
import { batch, signal } from '@preact/signals';
import type { Finding } from '../../../shared/game/review';
import { playOut, weigh } from '../../../shared/review/secondTry';
import type { Analysis } from '../analysis';
import type { Judged } from './report';
import type { Reviewer } from './reviews';

export interface Showing {
  kind: 'showing';
  error: Judged;
  what: 'best' | 'answer';
  /** From the position before the error. */
  moves: readonly string[];
  /** How many of them are on the board. */
  made: number;
  isSolution: boolean;
}

export interface Trying {
  kind: 'trying';
  error: Judged;
  attempt: { move: string; verdict: Finding | 'awaited' | 'failed' } | null;
}

export type Detour = Showing | Trying;

/** Whether the player is working through errors, so that no answer may show. */
export const isTask = (detour: Detour | null) =>
  detour?.kind === 'trying' || detour?.isSolution === true;

/** The moves that a detour puts on the board, from the position before its error. */
export function movesOf(detour: Detour): readonly string[] {
  if (detour.kind === 'showing') return detour.moves.slice(0, detour.made);
  return detour.attempt ? [detour.attempt.move] : [];
}

export class Coach {
  readonly detour = signal<Detour | null>(null);
  /** The errors whose best line has been asked for. Until then it would spoil a second try. */
  readonly answered = signal<ReadonlySet<Finding>>(new Set());
  private stopPlaying: (() => void) | null = null;

  /** With `prefersStillness` a line waits for the player after its first move. */
  constructor(
    private readonly analysis: Analysis,
    private readonly engine: Reviewer,
    private readonly prefersStillness: () => boolean,
  ) {}

  /** Going elsewhere, or any edit, ends a detour. So does the function that this returns. */
  watchAnalysis(): () => void {
    let seen = this.analysis.work.peek();
    const stop = this.analysis.work.subscribe((work) => {
      if (work.tree !== seen.tree || work.cursor !== this.detour.peek()?.error.node) this.leave();
      seen = work;
    });
    return () => {
      stop();
      this.leave();
    };
  }

  show(error: Judged, what: Showing['what'], isSolution = false): void {
    const { best, answer } = error.finding;
    const [moves, before] = what === 'best' ? [best, 0] : [[error.move, ...answer], 1];
    const made = before + Number(this.prefersStillness());
    if (what === 'best') this.answered.value = new Set(this.answered.peek()).add(error.finding);
    this.take({ kind: 'showing', error, what, moves, made, isSolution });
    if (!this.prefersStillness()) this.playOn();
  }

  /** Of the line that is shown, which then waits. */
  showUpTo(made: number): void {
    const detour = this.detour.peek();
    if (detour?.kind !== 'showing') return;
    this.take({ ...detour, made: Math.min(Math.max(made, 0), detour.moves.length) });
  }

  /** Adds the line that is shown to the tree, and stays at the same position. */
  keep(): void {
    const detour = this.detour.peek();
    if (detour?.kind !== 'showing') return;
    const { tree } = this.analysis.work.peek();
    const fork = tree.node(detour.error.node).parent;
    const [grown] = tree.withMoves(fork, detour.moves);
    const [, cursor] = grown.withMoves(fork, movesOf(detour));
    this.leave();
    if (grown === tree) this.analysis.goTo(cursor);
    else this.analysis.edit({ tree: grown, cursor });
  }

  ask(error: Judged): void {
    this.take({ kind: 'trying', error, attempt: null });
  }

  /** A move on the board: an answer, or a variation from the line that is shown. */
  async play(move: string): Promise<void> {
    const detour = this.detour.peek();
    if (!detour) return;
    if (detour.kind === 'showing') {
      this.analysis.goTo(this.analysis.work.peek().tree.node(detour.error.node).parent);
      this.analysis.play([...movesOf(detour), move]);
      return;
    }
    const waiting: Trying = { ...detour, attempt: { move, verdict: 'awaited' } };
    this.take(waiting);
    const verdict = (await this.judge(detour.error, move)) ?? 'failed';
    if (this.detour.peek() === waiting) this.take({ ...detour, attempt: { move, verdict } });
  }

  leave(): void {
    this.stopPlaying?.();
    this.detour.value = null;
  }

  /** The review's own verdicts stand, since it knew how the game went on. */
  private async judge(
    { node, move: played, finding }: Judged,
    attempt: string,
  ): Promise<Finding | null> {
    const [best = played] = finding.best;
    if (attempt === played) return finding;
    if (attempt === best) return { ...finding, grade: 'best', mark: '', after: finding.before };
    const { variant, tree } = this.analysis.work.peek();
    const { fen, moves } = tree.playTo(tree.node(node).parent);
    return weigh(this.engine, { game: variant.id, startFen: fen, moves, attempt, best });
  }

  private take(detour: Detour): void {
    this.stopPlaying?.();
    batch(() => {
      this.analysis.goTo(detour.error.node);
      this.detour.value = detour;
    });
  }

  private playOn(): void {
    this.stopPlaying = playOut(this.analysis.around.time, () => {
      const detour = this.detour.peek();
      if (detour?.kind !== 'showing' || detour.made === detour.moves.length) return false;
      this.showUpTo(detour.made + 1);
      return true;
    });
  }
}
