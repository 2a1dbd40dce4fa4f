// The analysis that is open: its edits, their undoing, and its place on the shelf. It has no DOM.
import { signal } from '@preact/signals';
import type { Time } from '../api/time';
import type { Pdn } from '../pdn/module';
import type { Study, Tag } from '../pdn/types';
import { RulesError } from '../rules/exchange';
import { opponentOf, type Side } from '../rules/types';
import type { Rules, Variant } from '../rules/variant';
import type { Kept, Shelf } from './shelf';
import { studyFrom, titleOf } from './studies';
import { Tree, type NodeId } from './tree';

const savePauseMs = 300;
const undoSteps = 100;

export interface Work {
  variant: Variant;
  tags: readonly Tag[];
  tree: Tree;
  cursor: NodeId;
  bottom: Side;
}

export interface Surroundings {
  rules: Rules;
  pdn: Pdn;
  shelf: Shelf;
  time: Time;
  /** Told the id under which the open analysis is kept. */
  onKept: (id: string) => void;
}

/** FNV-1a, with the length. */
function digestOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x1000193);
  return `${text.length}-${(hash >>> 0).toString(36)}`;
}

const newId = () => crypto.getRandomValues(new Uint32Array(2)).join('-');

function workOn(study: Study, rules: Rules, side?: string): Work {
  const variant = rules(study.game);
  const bottom = side === 'white' || side === 'black' ? side : variant.first;
  return { variant, tags: study.tags, tree: new Tree(study.nodes), cursor: 0, bottom };
}

export class Desk {
  readonly work;
  readonly past = signal<readonly Work[]>([]);
  /** How many moves were deleted just now. */
  readonly deleted = signal(0);
  /** Why the last edits were taken back. */
  readonly refusal = signal<string | null>(null);
  /** The work as the shelf had it when this desk last looked. */
  private kept: Pick<Kept, 'id' | 'pdn' | 'origin' | 'isEdited'> | null = null;
  private hasChanged = false;
  private typingIn: string | undefined;
  private cancelSave: (() => void) | null = null;

  constructor(
    readonly around: Surroundings,
    game: string,
  ) {
    this.work = signal(workOn(studyFrom(around.rules, { game }), around.rules));
  }

  get id(): string | undefined {
    return this.kept?.id;
  }

  get text(): string {
    const { variant, tags, tree } = this.work.value;
    return this.around.pdn.write({ game: variant.id, tags, nodes: tree.nodes });
  }

  /** What was open stays on the shelf. True if notes on the same game were found and `resumed`. */
  open(study: Study, how: { side?: string; notes: 'resumed' | 'ignored' }): boolean {
    this.save();
    const { rules, pdn, shelf } = this.around;
    const text = pdn.write(study);
    const origin = digestOf(text);
    const twins = shelf.all().filter((kept) => kept.origin === origin);
    const worked = how.notes === 'resumed' && twins.find(({ isEdited }) => isEdited);
    if (worked && this.resume(worked.id)) return true;

    const id = twins.find(({ isEdited }) => !isEdited)?.id ?? newId();
    this.begin(workOn(study, rules, how.side), { id, pdn: text, origin, isEdited: false });
    shelf.forgetRecent();
    return false;
  }

  /** False if the shelf has no such analysis, or it is damaged. */
  resume(id: string): boolean {
    this.save();
    const { rules, pdn, shelf } = this.around;
    const kept = shelf.get(id);
    if (!kept) return false;
    try {
      const work = workOn(pdn.read(kept.pdn), rules, kept.bottom);
      this.begin({ ...work, cursor: work.tree.follow(kept.choices) }, kept);
      return true;
    } catch (error) {
      if (error instanceof RulesError) return false;
      throw error;
    }
  }

  goTo(cursor: NodeId | undefined): void {
    if (cursor === undefined || cursor === this.work.peek().cursor) return;
    this.typingIn = undefined;
    this.show({ cursor });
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
    const pruned = tree.without(cursor);
    this.edit({ tree: pruned, cursor: tree.node(cursor).parent });
    this.deleted.value = tree.nodes.length - pruned.nodes.length;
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

  /** Does now what would be done in a moment. */
  save(): void {
    if (!this.cancelSave) return;
    this.cancelSave();
    this.cancelSave = null;
    const { shelf, time, onKept } = this.around;
    const known = this.kept ?? { id: newId(), pdn: '', origin: '', isEdited: false };
    // If another tab has worked on it meanwhile, both versions are kept.
    const isOvertaken = (shelf.get(known.id)?.pdn ?? known.pdn) !== known.pdn;
    if (isOvertaken && !this.hasChanged) return;

    const pdn = this.hasChanged || !this.kept ? this.textWithinLimits() : known.pdn;
    const { variant, tags, tree, cursor, bottom } = this.work.peek();
    const id = isOvertaken ? newId() : known.id;
    const isEdited = digestOf(pdn) !== known.origin && (known.isEdited || this.hasChanged);
    this.kept = { id, pdn, origin: known.origin, isEdited };
    this.hasChanged = false;
    const place = { choices: tree.choicesTo(cursor), bottom, at: time.now() };
    shelf.put({ ...this.kept, ...place, title: titleOf(tags, variant), game: variant.id });
    onKept(id);
  }

  /** What could not be read again must not replace what can. */
  private textWithinLimits(): string {
    try {
      return this.text;
    } catch (error) {
      if (!(error instanceof RulesError) || this.past.peek().length === 0) throw error;
      this.undo();
      const text = this.textWithinLimits();
      this.refusal.value = error.message;
      return text;
    }
  }

  private begin(work: Work, kept: NonNullable<Desk['kept']>): void {
    this.kept = kept;
    this.past.value = [];
    this.typingIn = undefined;
    this.show(work);
    this.save();
  }

  private show(change: Partial<Work>): void {
    this.work.value = { ...this.work.peek(), ...change };
    this.deleted.value = 0;
    this.refusal.value = null;
    this.cancelSave ??= this.around.time.after(savePauseMs, () => this.save());
  }
}
