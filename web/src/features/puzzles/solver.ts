// One task being solved: the moves on the board, the replies, and how the first try went. It has no
// DOM.
import { signal } from '@preact/signals';
import type { Time } from '../../shared/api/time';
import type { Side } from '../../shared/chequered/view';
import type { Move, Position, Variant } from '../../shared/game/analysis';
import { positionAt, replay, type Line } from '../../shared/game/line';
import type { Finding } from '../../shared/game/review';
import { playOut, weigh, type Judge } from '../../shared/review/secondTry';
import { verdictOf, type Task, type Verdict } from './task';

/** A move that is not the solution's. */
export interface Attempt {
  move: string;
  verdict: Verdict | 'awaited';
  finding?: Finding | null;
}

export interface SolverState {
  /** While `straying`, the board is off the solution, and will come back to it. */
  phase: 'asking' | 'replying' | 'straying' | 'solved' | 'shown';
  moves: readonly string[];
  /** The last, until the next move is made. */
  attempt?: Attempt;
  /** One shows the piece, and two the move. */
  hints?: number;
}

export interface SolverAround {
  variant: Variant;
  judge: Judge;
  time: Time;
  /** Told once how the first try went. Null if that can't be known. */
  onResult: (isSolved: boolean | null) => void;
  /** Told of the moves that the engine is asked about, and then of their end. */
  onDoubt?: (moves: readonly string[] | null) => void;
}

/** The reply waits until the move has arrived, which takes longer with each piece taken. */
const replyAfterMs = (taken: number) => Math.min(400 + 150 * taken, 900);

export class Solver {
  readonly state = signal<SolverState>({ phase: 'asking', moves: [] });
  /** Undefined until the first try is over. */
  readonly result = signal<boolean | null | undefined>(undefined);
  readonly side: Side;
  /** In the game's own spelling. */
  readonly solution: readonly string[];
  private readonly line: Line<Position>;
  /** How many of the solution's moves have been made. */
  private made = 0;
  private stopWaiting: (() => void) | undefined;

  /** Throws a RulesError if the task can't be played through. */
  constructor(
    readonly task: Task,
    private readonly around: SolverAround,
  ) {
    this.line = replay({ start: around.variant.position(task.fen), moves: [] }, task.solution);
    this.solution = this.line.moves.map(({ text }) => text);
    this.side = this.line.start.turn;
  }

  /** The solution's next move. */
  get wanted(): Move | undefined {
    return this.line.moves[this.made];
  }

  play(text: string): void {
    const { wanted } = this;
    if (this.state.peek().phase !== 'asking' || !wanted) return;
    const move = positionAt(this.line, this.made).play(text);
    if (move.after.fen === wanted.after.fen) this.advance();
    else if (this.winsAtOnce(move)) this.conclude({ move: move.text, verdict: 'as good' });
    else void this.doubt(move, wanted);
  }

  /** Takes up moves that `onDoubt` was told of before a reload. */
  resume(moves: readonly string[]): void {
    this.made = moves.length - 1;
    this.play(moves.at(-1) ?? '');
  }

  hint(): void {
    this.takeBack();
    const state = this.state.peek();
    if (state.phase !== 'asking') return;
    this.settle(false);
    this.enter({
      phase: 'asking',
      moves: state.moves,
      hints: Math.min((state.hints ?? 0) + 1, 2),
    });
  }

  /** Plays the rest of the solution. */
  show(): void {
    this.settle(false);
    this.enter({ phase: 'shown', moves: this.solution.slice(0, this.made) });
    this.playOn(this.solution, () => undefined);
  }

  /** Cuts short the showing of why a move fails. */
  takeBack(): void {
    const { phase, attempt } = this.state.peek();
    if (phase !== 'straying' || attempt?.verdict === 'awaited') return;
    this.enter({ phase: 'asking', moves: this.solution.slice(0, this.made), attempt });
  }

  close(): void {
    this.stopWaiting?.();
  }

  private advance(): void {
    const taken =
      positionAt(this.line, this.made).pieces.size - (this.wanted?.after.pieces.size ?? 0);
    const moves = this.solution.slice(0, ++this.made);
    if (!this.wanted) {
      this.settle(true);
      this.enter({ phase: 'solved', moves });
    } else if (this.made % 2 === 0) {
      this.enter({ phase: 'asking', moves });
    } else {
      this.enter({ phase: 'replying', moves });
      this.stopWaiting = this.around.time.after(replyAfterMs(taken), () => this.advance());
    }
  }

  private winsAtOnce(move: Move): boolean {
    const moves = [...this.line.moves.slice(0, this.made), move];
    return this.line.start.standingAfter(moves).outcome?.winner === this.side;
  }

  private async doubt(move: Move, wanted: Move): Promise<void> {
    const before = this.solution.slice(0, this.made);
    const moves = [...before, move.text];
    this.enter({ phase: 'straying', moves, attempt: { move: move.text, verdict: 'awaited' } });
    this.around.onDoubt?.(moves);
    const awaited = { isWanted: true };
    this.stopWaiting = () => (awaited.isWanted = false);
    const finding = await weigh(this.around.judge, {
      game: this.around.variant.id,
      startFen: this.line.start.fen,
      moves: before,
      attempt: move.text,
      best: wanted.text,
    });
    if (!awaited.isWanted) return;
    // The review's own verdict stands, since it knew how the game went on.
    const isRepeated = this.made === 0 && move.text === this.task.played;
    const verdict = isRepeated ? 'wrong' : verdictOf(finding, this.task, this.side);
    this.conclude({ move: move.text, verdict, finding }, move.after);
    this.around.onDoubt?.(null);
  }

  private conclude(attempt: Attempt, after?: Position): void {
    const { move, verdict, finding } = attempt;
    const moves = [...this.solution.slice(0, this.made), move];
    if (verdict === 'as good') this.settle(true);
    if (verdict === 'wrong') this.settle(false);
    if (verdict === 'unjudged') this.settle(null);
    this.enter({ phase: verdict === 'as good' ? 'solved' : 'straying', moves, attempt });
    if (verdict === 'as good') return;
    const answer = verdict === 'wrong' && finding && after ? refutationIn(finding, after) : [];
    this.playOn([...moves, ...answer], () => this.takeBack());
  }

  private playOn(line: readonly string[], then: () => void): void {
    this.stopWaiting = playOut(this.around.time, () => {
      const state = this.state.peek();
      const next = line[state.moves.length];
      if (next === undefined) then();
      else this.state.value = { ...state, moves: [...state.moves, next] };
      return next !== undefined;
    });
  }

  private enter(state: SolverState): void {
    this.stopWaiting?.();
    this.state.value = state;
  }

  private settle(isSolved: boolean | null): void {
    if (this.result.peek() !== undefined) return;
    this.result.value = isSolved;
    this.around.onResult(isSolved);
  }
}

/** As much of the answer as makes the point: a shot, a mate, or the captures that it leads to. */
function refutationIn(finding: Finding, start: Position): string[] {
  const { answer, allowed, allowedMate, losesMaterial } = finding;
  if (allowed) return answer;
  if (allowedMate) return answer.slice(0, 2 * allowedMate - 1);
  const line = replay({ start, moves: [] }, answer);
  const captures = line.moves.map(
    ({ after }, ply) => after.pieces.size < positionAt(line, ply).pieces.size,
  );
  // A fork or a pin takes its piece only later.
  const point = losesMaterial ? Math.max(captures.indexOf(true), 0) : 0;
  const end = captures.indexOf(false, point + 1);
  return end < 0 ? answer : answer.slice(0, end);
}
