// The analysis that is open: its edits, their undoing, and saving it. It has no DOM.
import { signal } from '@preact/signals';
import type { Records } from './records/module';
import type { Study, Tag } from './records/types';
import { opponentOf, type Side } from '../../shared/chequered/view';
import type { Variant } from '../../shared/game/analysis';
import type { Time } from '../../shared/api/time';
import { RulesError, unlessRefused } from '../../shared/wasm/exchange';
import { digestOf, seemsToBeWorkOn } from './origins';
import { newId, type SavedAnalysis, type PlaceInFile, type SavedAnalyses } from './savedAnalyses';
import { studyFrom, titleOfStudy } from './studies';
import { Tree, type NodeId } from './tree';
import type { Variants } from './variants';

const savePauseMs = 300;
const undoSteps = 100;

export interface Work {
  variant: Variant;
  tags: readonly Tag[];
  tree: Tree;
  cursor: NodeId;
  bottom: Side;
}

export interface Dependencies extends Variants {
  records: Records;
  savedAnalyses: SavedAnalyses;
  time: Time;
  /** Told the id under which the open analysis is kept. */
  onKept: (id: string) => void;
}

export interface Opening {
  side?: string;
  /** Whether earlier work on the same game is opened in its place. */
  notes: 'resumed' | 'ignored';
  isOwn?: boolean;
  isProblem?: boolean;
  place?: PlaceInFile;
}

type Known = Pick<SavedAnalysis, 'id' | 'pdn' | 'origin' | 'isEdited' | 'isOwn' | 'place'>;

function workOn(study: Study, rules: Variants['rules'], side?: string): Work {
  const variant = rules(study.game);
  const bottom = side === 'white' || side === 'black' ? side : variant.first;
  return { variant, tags: study.tags, tree: new Tree(study.nodes), cursor: 0, bottom };
}

export class Analysis {
  readonly work;
  readonly past = signal<readonly Work[]>([]);
  /** How many moves were deleted just now. */
  readonly deleted = signal(0);
  /** Why the last edits were taken back. */
  readonly refusal = signal<string | null>(null);
  /** It is a problem, whose moves and evaluation are not to be shown yet. */
  readonly isUnsolved = signal(false);
  /** The version of the same game that `showOtherVersion` would open. */
  readonly otherVersion = signal<'original' | 'edited' | null>(null);
  /** The work as it was saved when this tab last looked. */
  private kept: Known | null = null;
  /** The game as it was opened, if it came with moves. */
  private original: string | undefined;
  private hasChanged = false;
  private typingIn: string | undefined;
  private cancelSave: (() => void) | null = null;

  constructor(
    readonly around: Dependencies,
    game: string,
  ) {
    this.work = signal(workOn(studyFrom(around.rules, { game }), around.rules));
  }

  get id(): string | undefined {
    return this.kept?.id;
  }

  get place(): PlaceInFile | undefined {
    return this.kept?.place;
  }

  get text(): string {
    const { variant, tags, tree } = this.work.value;
    return this.around.records.write({ game: variant.id, tags, nodes: tree.nodes });
  }

  /** What was open stays saved. True if notes on the same game were found and `resumed`. */
  open(study: Study, how: Opening): boolean {
    this.save();
    const { records, savedAnalyses } = this.around;
    const text = records.write(study);
    const worked = how.notes === 'resumed' && this.earlierWorkOn(study, text);
    if (worked && this.take({ ...worked, place: how.place ?? worked.place })) return true;
    this.openUnedited(study, { pdn: text, origin: digestOf(text) }, how);
    savedAnalyses.forgetRecent();
    return false;
  }

  /** False if there is no such saved analysis, or it is damaged. */
  resume(id: string): boolean {
    this.save();
    const kept = this.around.savedAnalyses.get(id);
    return kept !== null && !kept.isDraft && this.take(kept);
  }

  /** From an edited game to its original, or back. Both stay saved. */
  showOtherVersion(): void {
    this.save();
    const { kept, original } = this;
    if (!kept || original === undefined) return;
    if (kept.isEdited) {
      const how = { side: this.work.peek().bottom, place: kept.place };
      this.openUnedited(
        this.around.records.read(original, this.work.peek().variant.id),
        { ...kept, pdn: original },
        how,
      );
    } else {
      const edited = this.twinsOf(kept.origin).find(({ isEdited }) => isEdited);
      if (!edited || !this.take(edited)) this.otherVersion.value = null;
    }
  }

  goTo(cursor: NodeId | undefined): void {
    if (cursor === undefined || cursor === this.work.peek().cursor) return;
    this.typingIn = undefined;
    this.show({ cursor });
    if (this.original !== undefined && cursor === this.work.peek().tree.endOf(0)) this.reveal();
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

  /** A run of edits that are typed into the same `field` is undone as one. */
  edit(change: Partial<Work>, field?: string): void {
    if (field === undefined || field !== this.typingIn) {
      this.past.value = [...this.past.peek(), this.work.peek()].slice(-undoSteps);
    }
    this.typingIn = field;
    this.hasChanged = true;
    if (this.original !== undefined) this.otherVersion.value = 'original';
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
    const { savedAnalyses, time, onKept } = this.around;
    const known = this.kept ?? { id: newId(), pdn: '', origin: '', isEdited: false, isOwn: false };
    // If another tab has worked on it meanwhile, both versions are kept.
    const shelved = savedAnalyses.get(known.id) ?? known;
    const isOvertaken = shelved.pdn !== known.pdn;
    if (isOvertaken && !this.hasChanged) return;

    const pdn = this.hasChanged || !this.kept ? this.textWithinLimits() : known.pdn;
    const { variant, tags, tree, cursor, bottom } = this.work.peek();
    const id = isOvertaken ? newId() : known.id;
    const isEdited = digestOf(pdn) !== known.origin && (known.isEdited || this.hasChanged);
    this.kept = { ...known, id, pdn, isEdited, isOwn: known.isOwn || shelved.isOwn };
    savedAnalyses.put({
      ...this.kept,
      title: titleOfStudy({ tags, nodes: tree.nodes }, variant),
      game: variant.id,
      original: isEdited ? this.original : undefined,
      isUnsolved: this.isUnsolved.peek(),
      choices: tree.choicesTo(cursor),
      bottom,
      at: time.now(),
    });
    if (this.hasChanged) this.findOtherVersion();
    this.hasChanged = false;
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
      this.refusal.value = this.around.explain(error);
      return text;
    }
  }

  private twinsOf(origin: string): SavedAnalysis[] {
    return this.around.savedAnalyses
      .all()
      .filter((kept) => kept.origin === origin && !kept.isDraft);
  }

  /** The latest work on this game, whose record is `text`. */
  private earlierWorkOn(study: Study, text: string): SavedAnalysis | undefined {
    const { rules, records, savedAnalyses } = this.around;
    const [origin, title] = [digestOf(text), titleOfStudy(study, rules(study.game))];
    const edited = savedAnalyses.all().filter(({ isEdited }) => isEdited);
    const seemsTo = (kept: SavedAnalysis) => {
      if (kept.original !== undefined || kept.title !== title) return false;
      return unlessRefused(() => {
        const work = records.read(kept.pdn, kept.game);
        return seemsToBeWorkOn(work, study, records.write(work) !== kept.pdn);
      });
    };
    const worked =
      edited.find((kept) => kept.origin === origin) ?? (title ? edited.find(seemsTo) : undefined);
    return worked && { ...worked, origin, original: study.nodes.length > 1 ? text : undefined };
  }

  private openUnedited(
    study: Study,
    { pdn, origin }: Pick<SavedAnalysis, 'pdn' | 'origin'>,
    { side, place, isOwn = false, isProblem = false }: Omit<Opening, 'notes'>,
  ): void {
    const twin = this.twinsOf(origin).find(({ isEdited }) => !isEdited);
    this.begin(workOn(study, this.around.rules, side), {
      id: twin?.id ?? newId(),
      pdn: twin?.pdn ?? pdn,
      origin,
      isEdited: false,
      isOwn: isOwn || twin?.isOwn === true,
      isUnsolved: isProblem,
      place,
    });
  }

  /** False if it is damaged. */
  private take(kept: SavedAnalysis): boolean {
    const { rules, records } = this.around;
    const work = unlessRefused(() =>
      workOn(records.read(kept.pdn, kept.game), rules, kept.bottom),
    );
    if (work) this.begin({ ...work, cursor: work.tree.follow(kept.choices) }, kept);
    return work !== null;
  }

  private begin(work: Work, kept: Known & Pick<SavedAnalysis, 'original' | 'isUnsolved'>): void {
    const { id, pdn, origin, isEdited, isOwn, place } = kept;
    this.kept = { id, pdn, origin, isEdited, isOwn, place };
    this.original = !isEdited && work.tree.nodes.length > 1 ? pdn : kept.original;
    this.isUnsolved.value = kept.isUnsolved === true;
    this.past.value = [];
    this.hasChanged = false;
    this.typingIn = undefined;
    this.show(work);
    this.save();
    this.findOtherVersion();
  }

  private findOtherVersion(): void {
    const { kept, original } = this;
    const hasEdits = (origin: string) => this.twinsOf(origin).some(({ isEdited }) => isEdited);
    if (!kept || original === undefined) this.otherVersion.value = null;
    else if (kept.isEdited) this.otherVersion.value = 'original';
    else this.otherVersion.value = hasEdits(kept.origin) ? 'edited' : null;
  }

  private show(change: Partial<Work>): void {
    this.work.value = { ...this.work.peek(), ...change };
    this.deleted.value = 0;
    this.refusal.value = null;
    this.cancelSave ??= this.around.time.after(savePauseMs, () => this.save());
  }
}
