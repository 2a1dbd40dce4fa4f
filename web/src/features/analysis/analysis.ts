// A game that is being worked on: its edits and their undoing. It has no DOM, and leaves keeping
// the work to the device or to a study.
import { signal } from '@preact/signals';
import type { Records } from './records/module';
import type { Study, Tag } from './records/types';
import type { Shape } from '../../shared/board/shapes';
import { opponentOf, type Side } from '../../shared/chequered/view';
import type { Variant } from '../../shared/game/analysis';
import type { Time } from '../../shared/api/time';
import { RulesError } from '../../shared/wasm/exchange';
import { shapesIn, withShapes } from './shapeCommands';
import { Tree, type NodeId } from './tree';
import type { Variants } from './variants';
import { rulesName } from './houseRules';

const undoSteps = 100;

export interface Work {
  variant: Variant;
  tags: readonly Tag[];
  tree: Tree;
  cursor: NodeId;
  bottom: Side;
}

export interface Tools extends Variants {
  records: Records;
  time: Time;
}

export function workOn(study: Study, rules: Variants['rules'], side?: string): Work {
  const variant = rules(study.game);
  const bottom = side === 'white' || side === 'black' ? side : variant.first;
  return { variant, tags: study.tags, tree: new Tree(study.nodes), cursor: 0, bottom };
}

export const shapesAt = ({ tree, cursor, variant }: Work) =>
  shapesIn(tree.node(cursor).commands, variant.layout);

export abstract class Analysis<Around extends Tools = Tools> {
  readonly work;
  readonly past = signal<readonly Work[]>([]);
  /** How many moves were deleted just now. */
  readonly deleted = signal(0);
  /** Why the last edits were taken back. */
  readonly refusal = signal<string | null>(null);
  /** It is a problem, whose moves and evaluation are not to be shown yet. */
  readonly isUnsolved = signal(false);
  /** It has been edited since it was last saved. */
  protected hasChanged = false;
  private typingIn: string | undefined;

  constructor(
    readonly around: Around,
    work: Work,
  ) {
    this.work = signal(work);
  }

  abstract readonly id: string | undefined;

  /** Does now what would be done in a moment. */
  abstract save(): void;

  /** Told of every edit, and of every step. */
  protected abstract onShown(): void;

  get text(): string {
    const { variant, tags, tree } = this.work.value;
    return this.around.records.write({ game: rulesName(variant), tags, nodes: tree.nodes });
  }

  goTo(cursor: NodeId | undefined): void {
    if (cursor === undefined || cursor === this.work.peek().cursor) return;
    this.typingIn = undefined;
    this.show({ cursor });
  }

  /** Shows a problem's solution. */
  reveal(): void {
    if (!this.isUnsolved.peek()) return;
    this.isUnsolved.value = false;
    this.show({});
  }

  flip(): void {
    this.show({ bottom: opponentOf(this.work.peek().bottom) });
  }

  play(moves: readonly string[]): void {
    const work = this.work.peek();
    const [tree, cursor] = work.tree.withMoves(work.cursor, moves);
    if (tree === work.tree) this.goTo(cursor);
    else this.edit({ tree, cursor });
  }

  deleteFromHere(): void {
    const { tree, cursor } = this.work.peek();
    if (cursor === 0) return;
    this.reveal();
    const pruned = tree.without(cursor);
    this.edit({ tree: pruned, cursor: tree.node(cursor).parent });
    this.deleted.value = tree.nodes.length - pruned.nodes.length;
  }

  /** In place of those on the current position. */
  draw(shapes: readonly Shape[]): void {
    const { tree, cursor, variant } = this.work.peek();
    const before = tree.node(cursor).commands;
    const commands = withShapes(before, shapes, variant.layout);
    if (commands !== before) this.edit({ tree: tree.withNotes(cursor, { commands }) });
  }

  /** A run of edits that are typed into the same `field` is undone as one. */
  edit(change: Partial<Work>, field?: string): void {
    if (field === undefined || field !== this.typingIn) {
      this.past.value = [...this.past.peek(), this.work.peek()].slice(-undoSteps);
    }
    this.typingIn = field;
    this.hasChanged = true;
    this.show(change);
  }

  undo(): void {
    const last = this.past.peek().at(-1);
    if (!last) return;
    this.past.value = this.past.peek().slice(0, -1);
    this.typingIn = undefined;
    this.hasChanged = true;
    this.show({ ...last, bottom: this.work.peek().bottom });
  }

  /** What could not be read again must not replace what can. */
  protected textWithinLimits(): string {
    try {
      return this.text;
    } catch (error) {
      if (!(error instanceof RulesError) || this.past.peek().length === 0) throw error;
      this.undo();
      const text = this.textWithinLimits();
      this.refusal.value = this.around.explain(error);
      return text;
    }
  }

  /** Puts other work on the board, with nothing to undo. */
  protected start(work: Work): void {
    this.past.value = [];
    this.hasChanged = false;
    this.typingIn = undefined;
    this.show(work);
  }

  private show(change: Partial<Work>): void {
    this.work.value = { ...this.work.peek(), ...change };
    this.deleted.value = 0;
    this.refusal.value = null;
    this.onShown();
  }
}
