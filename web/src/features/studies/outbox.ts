// Takes a study's edits to the server, and keeps each on the device until it is there. It has no DOM.
import { signal } from '@preact/signals';
import { hasCode, isPassing, type Time } from '../../shared/api';
import type { Chapter, ChapterContent } from '../../shared/api/studies';
import { newId } from '../analysis';
import type { Edit, StoredEdits } from './storedEdits';

export const sendPauseMs = 800;
export const retryMs = 4000;

export interface Unsent extends Edit {
  isStored?: boolean;
  /** Why the server will not take it. */
  refusal?: unknown;
}

/** The chapter was changed or deleted elsewhere, so its owner has to choose. */
export const isConflict = ({ refusal }: Unsent) =>
  hasCode(refusal, 'changed_elsewhere', 'unknown_chapter');

const fields = ['name', 'game', 'record', 'exercise', 'side'] as const;

export const isSame = (one: ChapterContent, other: ChapterContent) =>
  fields.every((field) => one[field] === other[field]);

interface Around {
  stored: StoredEdits;
  time: Time;
  save: (chapter: string, content: ChapterContent, revision: number) => Promise<Chapter>;
  onSaved: (chapter: Chapter) => void;
}

export class Outbox {
  /** A chapter has several if several tabs were closed on it. */
  readonly edits = signal<readonly Unsent[]>([]);
  /** The last attempt got no answer. */
  readonly isCutOff = signal(false);
  private sending: Promise<void> | null = null;
  private cancelSend: (() => void) | null = null;

  constructor(private readonly around: Around) {}

  /** Takes up what other tabs left, and retries what was refused, as it is after signing out. */
  resume(): void {
    for (const left of this.around.stored.all()) if (!this.find(left.key)) this.adopt(left);
    for (const edit of this.edits.peek()) {
      if (edit.refusal && !isConflict(edit)) this.keep({ ...edit, refusal: undefined });
    }
    this.sendLater();
  }

  latestOf(chapter: string): Unsent | undefined {
    return this.edits.value.findLast((edit) => edit.chapter === chapter);
  }

  /** `revision` counts only for the first edit since the chapter was saved. */
  put(chapter: string, content: ChapterContent, revision: number): void {
    const edit = this.latestOf(chapter) ?? { key: newId(), chapter, content, revision };
    this.keep({ ...edit, content, refusal: isConflict(edit) ? edit.refusal : undefined });
    this.sendLater();
  }

  /** Sends a refused edit again, over this revision if one is given. */
  async insist(key: string, revision?: number): Promise<void> {
    const edit = this.find(key);
    if (edit) this.keep({ ...edit, revision: revision ?? edit.revision, refusal: undefined });
    await this.send();
  }

  drop(key: string): void {
    this.around.stored.remove(key);
    this.edits.value = this.edits.peek().filter((edit) => edit.key !== key);
  }

  /** Does now what would be done in a moment. */
  send(): Promise<void> {
    this.cancelSend?.();
    this.cancelSend = null;
    this.sending ??= this.sendEach().finally(() => {
      this.sending = null;
      this.sendLater();
    });
    return this.sending;
  }

  /** Its tab may still be open, so it gets another key if storage has room for the move. */
  private adopt(left: Edit): void {
    const { stored } = this.around;
    const isTwin = ({ chapter, revision, content }: Edit) =>
      chapter === left.chapter && revision === left.revision && isSame(content, left.content);
    const twin = this.edits.peek().find(isTwin);
    const moved = twin ?? { ...left, key: newId() };
    const hasMoved = stored.put(moved);
    if (hasMoved) stored.remove(left.key);
    this.keep(hasMoved ? moved : left);
  }

  private sendLater(): void {
    if (this.edits.peek().every(({ refusal }) => refusal)) return;
    const ms = this.isCutOff.peek() ? retryMs : sendPauseMs;
    this.cancelSend ??= this.around.time.after(ms, () => void this.send());
  }

  private async sendEach(): Promise<void> {
    for (const { key } of this.edits.peek()) {
      const edit = this.find(key);
      if (!edit || edit.refusal) continue;
      await this.sendOne(edit);
      if (this.isCutOff.peek()) return;
    }
  }

  /** A write whose answer was lost is repeated first, or its sequel would look like another's. */
  private async sendOne(edit: Unsent): Promise<void> {
    const sent = edit.doubted ?? edit.content;
    this.keep({ ...edit, doubted: sent });
    try {
      const saved = await this.around.save(edit.chapter, sent, edit.revision);
      this.isCutOff.value = false;
      const latest = this.find(edit.key);
      if (!latest || isSame(latest.content, sent)) this.drop(edit.key);
      else this.keep({ ...latest, revision: saved.revision, doubted: undefined });
      this.around.onSaved(saved);
    } catch (error) {
      const latest = this.find(edit.key);
      this.isCutOff.value = isPassing(error);
      if (!latest || isPassing(error)) return;
      // What was edited meanwhile gets its own chance.
      const refusal = isSame(latest.content, sent) ? error : undefined;
      this.keep({ ...latest, doubted: undefined, refusal });
    }
  }

  private find(key: string): Unsent | undefined {
    return this.edits.peek().find((edit) => edit.key === key);
  }

  private keep(edit: Unsent): boolean {
    const kept = { ...edit, isStored: this.around.stored.put(edit) };
    const edits = this.edits.peek();
    const at = edits.findIndex(({ key }) => key === edit.key);
    this.edits.value = at < 0 ? [...edits, kept] : edits.with(at, kept);
    return kept.isStored;
  }
}
