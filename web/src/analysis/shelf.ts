// The analyses that this device keeps, each under a key of its own so that tabs don't collide.
import { signal } from '@preact/signals';

const prefix = 'crownhead.analysis.';
/** Of the games that were only looked at. Those that were worked on stay until deleted. */
export const recentKept = 10;

export interface Kept {
  id: string;
  title: string;
  game: string;
  pdn: string;
  /** A digest of the game as it was opened. */
  origin: string;
  isEdited: boolean;
  /** The way to the position on the board. */
  choices: number[];
  bottom: string;
  at: number;
}

export type Store = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

function isKept(stored: unknown): stored is Kept {
  const { id, title, game, pdn, origin, bottom, at, choices } = { ...(stored as Partial<Kept>) };
  const texts = [id, title, game, pdn, origin, bottom];
  const areTexts = texts.every((text) => typeof text === 'string');
  return areTexts && Number.isFinite(at) && Array.isArray(choices);
}

/** Null if storage is full or forbidden, or holds nonsense. */
function attempt<Value>(action: () => Value): Value | null {
  try {
    return action();
  } catch {
    return null;
  }
}

export class Shelf {
  /** What storage would not take. It lasts as long as the tab. */
  readonly unsaved = signal<readonly Kept[]>([]);

  /** Even looking at the browser's storage may throw, hence the function. */
  constructor(private readonly store: () => Store) {}

  get(id: string): Kept | null {
    const stored = attempt((): unknown => JSON.parse(this.store().getItem(prefix + id) ?? ''));
    return this.unsaved.peek().find((kept) => kept.id === id) ?? (isKept(stored) ? stored : null);
  }

  /** The latest first. */
  all(): Kept[] {
    const keys = attempt(() =>
      Array.from({ length: this.store().length }, (_, index) => this.store().key(index)),
    );
    const stored = keys?.flatMap((key) =>
      key?.startsWith(prefix) ? key.slice(prefix.length) : [],
    );
    const ids = new Set([...(stored ?? []), ...this.unsaved.peek().map(({ id }) => id)]);
    return [...ids].flatMap((id) => this.get(id) ?? []).sort((one, other) => other.at - one.at);
  }

  put(kept: Kept): void {
    const write = () => {
      this.store().setItem(prefix + kept.id, JSON.stringify(kept));
      return true;
    };
    let isStored = attempt(write);
    if (!isStored) {
      this.forgetRecent(0);
      isStored = attempt(write);
    }
    const others = this.unsaved.peek().filter(({ id }) => id !== kept.id);
    this.unsaved.value = isStored ? others : [...others, kept];
  }

  remove(id: string): void {
    attempt(() => this.store().removeItem(prefix + id));
    this.unsaved.value = this.unsaved.peek().filter((kept) => kept.id !== id);
  }

  forgetRecent(keep = recentKept): void {
    const recent = this.all().filter(({ isEdited }) => !isEdited);
    for (const { id } of recent.slice(keep)) this.remove(id);
  }
}
