// A move as it is being entered, whether by pointer, keys or typing. It knows no DOM.
import { batch, computed, signal } from '@preact/signals';
import { boardText } from '../messages/board';
import { starText } from '../messages/star';
import type { StarPosition } from './rules';
import type { Hole } from './types';

export interface StarTable {
  position: StarPosition;
  /** Whether the person at this board plays the side to move. */
  isTurn: boolean;
}

export class StarEntry {
  /** The hole whose peg is in hand. */
  readonly held = signal<Hole | null>(null);
  /** Why the last thing tried did nothing. */
  readonly note = signal<string | null>(null);
  private readonly table;

  private readonly routes = computed(() => {
    const { position, isTurn } = this.table.value;
    return isTurn ? position.routes : [];
  });

  /** The routes of the peg in hand, by their last holes. */
  readonly reach = computed(() => {
    const own = this.routes.value.filter(([from]) => from === this.held.value);
    return new Map(own.map((route) => [route.at(-1) ?? 0, route]));
  });

  /** The pegs that have a move. */
  readonly movable = computed(() => [...new Set(this.routes.value.map(([from = 0]) => from))]);

  constructor(
    table: StarTable,
    private readonly play: (move: string) => void,
  ) {
    this.table = signal(table);
  }

  get isTurn(): boolean {
    return this.table.value.isTurn;
  }

  /** A peg stays in hand if it is still this player's move, as when somebody else leaves. */
  follow(table: StarTable): void {
    const old = this.table.peek();
    if (old.position.facts.fen === table.position.facts.fen && old.isTurn === table.isTurn) return;
    batch(() => {
      this.table.value = table;
      this.note.value = null;
      if (this.reach.value.size === 0) this.held.value = null;
    });
  }

  /** Picks a peg up, puts it back, or moves it. Null is a press beside all holes. */
  choose(hole: Hole | null): void {
    const { position, isTurn } = this.table.value;
    const held = this.held.value;
    const peg = hole === null ? undefined : position.pegs.get(hole);
    if (hole === null || hole === held) this.cancel();
    else if (!isTurn) this.show(null, peg ? boardText.notYourTurn : null);
    else if (this.movable.value.includes(hole)) this.show(hole, null);
    else if (peg === position.mover) this.show(null, starText.pegIsStuck);
    else if (held !== null) this.drop(hole);
    else this.show(null, peg ? starText.faults.not_your_peg : null);
  }

  /** Lets the peg in hand go over a hole. If that is no move, the peg stays in hand. */
  drop(hole: Hole): void {
    const held = this.held.value;
    if (held === null || hole === held) return;
    const fault = this.table.value.position.fault(held, hole);
    if (fault) this.show(held, starText.faults[fault]);
    else this.send(`${held}-${hole}`);
  }

  /** Takes any marks between the numbers. Returns whether the move was played. */
  type(typed: string): boolean {
    const { position, isTurn } = this.table.value;
    const holes = (typed.match(/\d+/g) ?? []).map(Number);
    const move = isTurn ? position.attempt(holes.join('-')) : null;
    if (move) this.send(move.text);
    else this.show(null, isTurn ? this.objectionTo(holes) : boardText.notYourTurn);
    return move !== null;
  }

  cancel(): void {
    this.show(null, null);
  }

  private objectionTo(holes: Hole[]): string {
    const { position } = this.table.value;
    const [from = 0, to = 0] = [holes[0], holes.at(-1)];
    const areHoles = holes.length > 1 && holes.every((hole) => position.star.holes[hole - 1]);
    if (!areHoles) return starText.unreadable;
    return starText.faults[position.fault(from, to) ?? 'out_of_reach'];
  }

  private send(move: string): void {
    batch(() => {
      this.cancel();
      this.play(move);
    });
  }

  private show(held: Hole | null, note: string | null): void {
    batch(() => {
      this.held.value = held;
      this.note.value = note;
    });
  }
}
