// Edits that the server has not confirmed, each under a key of its own so that tabs don't collide.
import type { ChapterContent } from '../../shared/api/studies';
import { fieldsOf, isCount } from '../../shared/storage/fields';
import { attempt, keysAfter, type Store } from '../analysis';

export interface Edit {
  key: string;
  chapter: string;
  content: ChapterContent;
  /** The revision that it started from. */
  revision: number;
  /** An earlier content, which was sent and may have been saved. */
  doubted?: ChapterContent;
}

function isContent(stored: unknown): stored is ChapterContent {
  const { name, game, record, exercise, side } = fieldsOf(stored);
  const areTexts = [name, game, record].every((text) => typeof text === 'string');
  return areTexts && typeof exercise === 'boolean' && (side === 'first' || side === 'second');
}

function editIn(stored: unknown): Edit[] {
  const { key, chapter, content, revision, doubted } = fieldsOf(stored);
  if (typeof key !== 'string' || typeof chapter !== 'string') return [];
  if (!isContent(content) || !isCount(revision)) return [];
  return [{ key, chapter, content, revision, doubted: isContent(doubted) ? doubted : undefined }];
}

export class StoredEdits {
  private readonly prefix: string;

  /** Even looking at the browser's storage may throw, hence the function. */
  constructor(
    study: string,
    private readonly store: () => Store,
  ) {
    this.prefix = `crownhead.study-edit.${study}.`;
  }

  all(): Edit[] {
    const read = (key: string): unknown =>
      JSON.parse(this.store().getItem(this.prefix + key) ?? '');
    return keysAfter(this.prefix, this.store).flatMap((key) => editIn(attempt(() => read(key))));
  }

  /** False if storage would not take it. */
  put({ key, chapter, content, revision, doubted }: Edit): boolean {
    const text = JSON.stringify({ key, chapter, content, revision, doubted });
    return attempt(() => this.store().setItem(this.prefix + key, text)) !== null;
  }

  remove(key: string): void {
    attempt(() => this.store().removeItem(this.prefix + key));
  }
}
