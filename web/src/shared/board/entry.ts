// A move being put together, one cell at a time. It knows no DOM and no game, so pointer, keyboard
// and tests all speak to it alike.
import { batch, computed, signal } from '@preact/signals';
import type { Cell } from './geometry';
import inputText from './input.en.json';
import type { MoveRules, Path, Step, Targets } from './moveRules';

/** What the user has before them. */
export interface Table {
  /** Tells one position from another. */
  fen: string;
  /** The number of moves that led to the position. */
  ply: number;
  /** Two, if left out. */
  seats?: number;
  /** The seat to move. */
  turn: number;
  /** Whose moves are entered; null for nobody's. Out of turn, a move is a premove. */
  seat: number | null;
  /** Asked only once they are needed. Null if the seat may enter nothing. */
  rules: (seat: number) => MoveRules | null;
}

/** Which of several moves along one path is meant, as in a promotion. */
export interface Question {
  path: Path;
  choices: readonly string[];
}

/** Whether the game has gone on by less than a round. At a larger table, leaving is no move. */
function isSequel(before: Table, { ply, seats = 2 }: Table): boolean {
  const moves = ply - before.ply;
  return moves < seats && moves >= (seats > 2 ? 0 : 1);
}

export class MoveEntry {
  /** Of the piece in hand. */
  readonly path = signal<Path>([]);
  /** Played when the turn comes, if it is legal then. */
  readonly premove = signal<Path | null>(null);
  /** It is open until it is answered, or anything else is done. */
  readonly question = signal<Question | null>(null);
  /** Why the last attempt came to nothing. An object, so that a repeat is noticed. */
  readonly note = signal<{ text: string } | null>(null);
  private readonly table;

  private readonly rules = computed(() => {
    const { seat, rules } = this.table.value;
    return seat === null ? null : rules(seat);
  });

  readonly targets = computed(
    (): Targets => this.rules.value?.targets(this.path.value) ?? { next: [], ends: [] },
  );

  constructor(
    table: Table,
    private readonly play: (move: string) => void,
  ) {
    this.table = signal(table);
  }

  get isTurn(): boolean {
    return this.table.value.seat === this.table.value.turn;
  }

  /** The cell that the piece in hand stands on. */
  get held(): Cell | null {
    return this.path.value.at(-1) ?? null;
  }

  /** Whether the piece in hand has made a hop, and has more to make. */
  get underWay(): boolean {
    return this.path.value.length > 1;
  }

  get movable(): readonly Cell[] {
    return this.rules.value?.movable ?? [];
  }

  get forced(): readonly Cell[] {
    return this.underWay ? [] : (this.rules.value?.forced ?? []);
  }

  /** All of the targets. */
  get reach(): readonly Cell[] {
    return [...this.targets.value.next, ...this.targets.value.ends];
  }

  /** The way that the piece in hand would take to a cell. */
  wayTo(cell: Cell): Path | null {
    const step = this.rules.value?.follow(this.path.value, cell);
    return step && 'path' in step ? step.path : null;
  }

  /** Follows the game. A piece stays in hand while others move, and a premove is played. */
  sit(table: Table): void {
    const before = this.table.value;
    if (table.ply === before.ply && table.fen === before.fen && table.seat === before.seat) return;
    const [[from], premove] = [this.path.value, this.premove.value];
    batch(() => {
      this.table.value = table;
      this.cancel();
      if (!isSequel(before, table)) return;
      if (premove && this.isTurn) this.playPremove(premove);
      else if (premove && this.rules.value) this.premove.value = premove;
      else if (from !== undefined && this.movable.includes(from)) this.path.value = [from];
    });
  }

  /** A tap, or Enter. Null is a place that is no cell. */
  choose(cell: Cell | null): void {
    batch(() => {
      this.note.value = null;
      this.premove.value = this.question.value = null;
      if (cell === null) {
        if (!this.underWay) this.cancel();
      } else if (!this.goTo(cell)) {
        this.chooseAgain(cell);
      }
    });
  }

  /** The end of a drag that began on `from`. Unlike a tap, it never picks up another piece. */
  drop(from: Cell, to: Cell): void {
    batch(() => {
      this.note.value = null;
      if (this.held !== from) this.pickUp(from);
      if (this.held === from && !this.goTo(to)) this.refuse(to);
    });
  }

  /** A move as text, such as `11-15`. False if it was not taken; the note says why. */
  type(text: string): boolean {
    const step = this.rules.value?.read(text) ?? { note: inputText.notYourTurn };
    batch(() => {
      this.cancel();
      this.take(step);
    });
    return 'path' in step;
  }

  answer(move: string): void {
    if (!this.question.value?.choices.includes(move)) return;
    this.question.value = null;
    this.play(move);
  }

  /** Undoes the last hop, or else puts the piece down. */
  takeBack(): void {
    const path = this.path.value;
    this.cancel();
    this.path.value = path.slice(0, -1);
  }

  cancel(): void {
    batch(() => {
      this.putDown();
      this.premove.value = this.question.value = null;
      this.note.value = null;
    });
  }

  /** An empty path is left as it is, so that nothing is drawn again for it. */
  private putDown(): void {
    if (this.held !== null) this.path.value = [];
  }

  private pickUp(cell: Cell): void {
    this.putDown();
    if (this.movable.includes(cell)) this.path.value = [cell];
    else this.refuse(cell);
  }

  /** False if the cell is no way on. */
  private goTo(cell: Cell): boolean {
    const step = this.rules.value?.follow(this.path.value, cell);
    if (step) this.take(step);
    return Boolean(step);
  }

  private take(step: Step): void {
    if ('note' in step) {
      this.note.value = { text: step.note };
    } else if (!this.isTurn) {
      this.putDown();
      this.premove.value = step.path;
    } else if (step.choices) {
      this.putDown();
      this.question.value = { path: step.path, choices: step.choices };
    } else if (step.move === undefined) {
      this.path.value = step.path;
    } else {
      this.putDown();
      this.play(step.move);
    }
  }

  /** A tap that leads no move on: a first choice, a change of mind, or a mistake. */
  private chooseAgain(cell: Cell): void {
    const path = this.path.value;
    const stop = path.indexOf(cell);
    const isOwn = this.movable.includes(cell) || this.rules.value?.owns?.(cell);
    if (stop >= 0) this.path.value = this.underWay ? path.slice(0, stop + 1) : [];
    else if (isOwn && !this.underWay) this.pickUp(cell);
    else this.refuse(cell);
  }

  private refuse(cell: Cell): void {
    const rules = this.rules.value;
    const text = rules ? rules.objection?.(this.path.value, cell) : inputText.notYourTurn;
    if (text) this.note.value = { text };
    if (!rules?.keepsHold && !this.underWay) this.putDown();
  }

  /** Its ends count, since the way between them may have changed. */
  private playPremove(premove: Path): void {
    const [origin, end] = [premove.slice(0, -1).slice(0, 1), premove.at(-1) ?? 0];
    if (origin.every((cell) => this.movable.includes(cell))) {
      this.path.value = origin;
      if (this.goTo(end)) {
        // There is no time to ask.
        this.answer(this.question.value?.choices[0] ?? '');
        return;
      }
    }
    this.putDown();
    this.note.value = { text: inputText.premoveDropped };
  }
}
