// A chapter on the board. Its owner's edits are handed on, and a reader's stay here. It has no DOM.
import { signal } from '@preact/signals';
import type { ChapterContent } from '../../shared/api/studies';
import { Analysis, bottomOf, sideOf, workOn, type Tools, type Work } from '../analysis';
import { isSame } from './outbox';

export function workIn({ game, record, side }: ChapterContent, { rules, records }: Tools): Work {
  return workOn(records.read(record, game), rules, bottomOf(side, rules(game)));
}

export class ChapterAnalysis extends Analysis {
  /** As it was last saved, or is to be. */
  readonly content;
  /** A reader has changed what is on the board. */
  readonly isTried = signal(false);

  /** `onEdited` is null for a reader. */
  constructor(
    tools: Tools,
    readonly id: string,
    content: ChapterContent,
    private readonly onEdited: ((content: ChapterContent) => void) | null,
  ) {
    super(tools, workIn(content, tools));
    this.content = signal(content);
    this.hideAnswer();
  }

  change(change: Partial<ChapterContent>): void {
    const content = { ...this.content.peek(), ...change };
    if (isSame(content, this.content.peek())) return;
    this.content.value = content;
    this.onEdited?.(content);
  }

  /** Shows a version from elsewhere, at the same place. A reader's own moves are left alone. */
  follow(content: ChapterContent): void {
    const before = this.content.peek();
    if (isSame(content, before)) return;
    const isRedrawn = content.record !== before.record || content.side !== before.side;
    const work = isRedrawn && workIn(content, this.around);
    this.content.value = content;
    if (content.exercise !== before.exercise) this.hideAnswer();
    if (work && !this.isTried.peek()) this.replaceWith(work);
  }

  /** Forgets a reader's own moves. */
  reset(): void {
    this.isTried.value = false;
    this.replaceWith(workIn(this.content.peek(), this.around));
  }

  save(): void {
    if (!this.onEdited) {
      if (this.hasChanged) this.isTried.value = true;
      return;
    }
    const edited = this.hasChanged && { record: this.textWithinLimits() };
    const { bottom, variant } = this.work.peek();
    this.hasChanged = false;
    this.change({ ...edited, side: sideOf(bottom, variant) });
  }

  protected onShown(): void {
    this.save();
  }

  private hideAnswer(): void {
    this.isUnsolved.value = this.content.peek().exercise && !this.onEdited;
  }

  private replaceWith(work: Work): void {
    const { tree, cursor } = this.work.peek();
    this.start({ ...work, cursor: work.tree.follow(tree.choicesTo(cursor)) });
  }
}
