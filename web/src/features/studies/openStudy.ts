// A study as this tab has it: its chapters, those that were opened, and the edits on their way to
// the server. It has no DOM.
import { computed, signal } from '@preact/signals';
import { hasCode } from '../../shared/api';
import type {
  Chapter,
  ChapterContent,
  studies,
  Study,
  StudyChange,
} from '../../shared/api/studies';
import { chapterId, withinNameLimit, type Store, type Tools } from '../analysis';
import { ChapterAnalysis } from './chapterAnalysis';
import { Outbox, type Unsent } from './outbox';
import { StoredEdits } from './storedEdits';

export interface Around {
  api: Pick<typeof studies, 'read' | 'change' | 'chapter' | 'saveChapter' | 'deleteChapter'>;
  store: () => Store;
  tools: Tools;
}

export interface Heading extends Pick<ChapterContent, 'name' | 'game' | 'exercise'> {
  id: string;
}

const contentIn = ({ name, game, record, exercise, side }: Chapter): ChapterContent => ({
  name,
  game,
  record,
  exercise,
  side,
});

export class OpenStudy {
  readonly id: string;
  readonly study;
  readonly outbox;
  /** As edited. One that was deleted elsewhere stays for as long as it has edits here. */
  readonly chapters = computed((): Heading[] => {
    const listed = new Map<string, Heading>(this.study.value.chapters.map((one) => [one.id, one]));
    for (const { chapter, content } of this.outbox.edits.value) {
      listed.set(chapter, { ...content, id: chapter });
    }
    return [...listed.values()];
  });
  /** The server's versions, as far as this tab has seen them. */
  private readonly known = new Map<string, Chapter>();
  private readonly analyses = new Map<string, ChapterAnalysis>();
  /** Tells a list of chapters that was fetched before a write from one after it. */
  private writes = 0;

  constructor(
    study: Study,
    private readonly around: Around,
  ) {
    this.id = study.id;
    this.study = signal(study);
    this.outbox = new Outbox({
      stored: new StoredEdits(study.id, around.store),
      time: around.tools.time,
      save: (...write) => around.api.saveChapter(study.id, ...write),
      onSaved: (chapter) => this.noteSaved(chapter),
    });
    this.resume();
  }

  /** For each time that its page is opened. */
  resume(): void {
    if (!this.study.peek().is_own) return;
    this.outbox.resume();
    for (const [id, analysis] of this.analyses) {
      const content = this.contentOf(id);
      if (content) analysis.follow(content);
    }
  }

  async open(id: string): Promise<ChapterAnalysis> {
    const content = this.contentOf(id) ?? this.learn(await this.around.api.chapter(this.id, id));
    const onEdited = (edited: ChapterContent) =>
      this.outbox.put(id, edited, this.known.get(id)?.revision ?? 0);
    const analysis =
      this.analyses.get(id) ??
      new ChapterAnalysis(
        this.around.tools,
        id,
        content,
        this.study.peek().is_own ? onEdited : null,
      );
    this.analyses.set(id, analysis);
    return analysis;
  }

  /** Catches up with other tabs and devices. */
  async refresh(): Promise<void> {
    const before = this.writes;
    const study = await this.around.api.read(this.id);
    await (before === this.writes ? this.take(study) : this.refresh());
  }

  async take(study: Study): Promise<void> {
    this.study.value = study;
    const listed = new Set(this.chapters.peek().map(({ id }) => id));
    for (const id of this.known.keys()) if (!listed.has(id)) this.forget(id);
    const behind = study.chapters.filter(
      ({ id, revision }) => revision !== (this.known.get(id)?.revision ?? revision),
    );
    for (const { id } of behind) await this.fetchAfresh(id);
  }

  async change(change: StudyChange): Promise<void> {
    const study = await this.refreshingIfStale(this.around.api.change(this.id, change));
    this.writes++;
    await this.take(study);
  }

  /** Gives its id. Repeating this with the same `seed` adds nothing. */
  async add(content: ChapterContent, seed: string): Promise<string> {
    const chapter = await this.around.api.saveChapter(
      this.id,
      chapterId(seed, content),
      content,
      0,
    );
    this.noteSaved(chapter);
    return chapter.id;
  }

  async move(id: string, by: number): Promise<void> {
    const ids = this.study.peek().chapters.map((chapter) => chapter.id);
    const others = ids.filter((other) => other !== id);
    await this.change({ order: others.toSpliced(Math.max(ids.indexOf(id) + by, 0), 0, id) });
  }

  async remove(id: string): Promise<void> {
    await this.outbox.send();
    const { revision = 0 } = this.study.peek().chapters.find((one) => one.id === id) ?? {};
    await this.refreshingIfStale(unlessGone(this.around.api.deleteChapter(this.id, id, revision)));
    for (const edit of this.outbox.edits.peek())
      if (edit.chapter === id) this.outbox.drop(edit.key);
    this.forget(id);
  }

  /** Ends a conflict by making the edit a chapter of its own, and gives that one's id. */
  async keepBoth(edit: Unsent, rename: (name: string) => string): Promise<string> {
    const name = rename(withinNameLimit(edit.content.name, rename('').length));
    const id = await this.add({ ...edit.content, name }, edit.key);
    await this.takeTheirs(edit);
    return id;
  }

  async takeTheirs({ key, chapter }: Unsent): Promise<void> {
    const theirs = await unlessGone(this.fetchAfresh(chapter));
    this.outbox.drop(key);
    if (theirs) this.learn(theirs);
    else this.forget(chapter);
  }

  /** Bringing a chapter back replaces nothing: if it is there again, that is a new conflict. */
  async replaceTheirs({ key, chapter, refusal }: Unsent): Promise<void> {
    const isDeleted = hasCode(refusal, 'unknown_chapter');
    const theirs = isDeleted ? null : await unlessGone(this.fetchAfresh(chapter));
    if (!theirs) this.known.delete(chapter);
    await this.outbox.insist(key, theirs?.revision ?? 0);
  }

  /** After the site is restored from a backup, a lower revision may be the one that holds. */
  private async fetchAfresh(id: string): Promise<Chapter> {
    const before = this.known.get(id);
    const fetched = await this.around.api.chapter(this.id, id);
    if (this.known.get(id) === before) this.known.delete(id);
    this.learn(fetched);
    return fetched;
  }

  private async refreshingIfStale<Answer>(write: Promise<Answer>): Promise<Answer> {
    try {
      return await write;
    } catch (error) {
      if (hasCode(error, 'changed_elsewhere')) await this.refresh();
      throw error;
    }
  }

  private contentOf(id: string): ChapterContent | undefined {
    const known = this.known.get(id);
    return this.outbox.latestOf(id)?.content ?? (known && contentIn(known));
  }

  /** The board follows at once, so that no edit of an old version passes for one of the new. */
  private learn(fetched: Chapter): ChapterContent {
    const known = this.known.get(fetched.id);
    if (!known || fetched.revision > known.revision) this.note(fetched);
    const content = this.contentOf(fetched.id) ?? contentIn(fetched);
    this.analyses.get(fetched.id)?.follow(content);
    return content;
  }

  private noteSaved(saved: Chapter): void {
    this.writes++;
    this.learn(saved);
  }

  private note(chapter: Chapter): void {
    const study = this.study.peek();
    const at = study.chapters.findIndex(({ id }) => id === chapter.id);
    const chapters = at < 0 ? [...study.chapters, chapter] : study.chapters.with(at, chapter);
    this.known.set(chapter.id, chapter);
    this.study.value = { ...study, chapters };
  }

  private forget(id: string): void {
    const study = this.study.peek();
    this.writes++;
    this.known.delete(id);
    this.analyses.delete(id);
    this.study.value = { ...study, chapters: study.chapters.filter((one) => one.id !== id) };
  }
}

function unlessGone<Answer>(request: Promise<Answer>): Promise<Answer | null> {
  return request.catch((error: unknown) => {
    if (hasCode(error, 'unknown_chapter')) return null;
    throw error;
  });
}
