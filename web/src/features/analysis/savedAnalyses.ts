// The analyses that this device keeps, each under a key of its own so that tabs don't collide.
import { signal } from '@preact/signals';

const prefix = 'crownhead.analysis.';
/** Of the games that were only looked at. Those that were made or edited stay until deleted. */
export const recentKept = 10;

/** Where a game stands in a file of many. */
export interface PlaceInFile {
  /** A digest of the file. */
  file: string;
  number: number;
  /** The variant of the file's games that name none. */
  assumed: string | null;
  /** The label of the encoding that the file is read in. */
  encoding: string;
}

export interface SavedAnalysis {
  id: string;
  title: string;
  game: string;
  /** Its record, in PDN or PGN; or the FEN of a draft that is no position yet. */
  pdn: string;
  /** A digest of the game as it was opened. */
  origin: string;
  isEdited: boolean;
  /** The game as it was opened, once it has been edited, if it came with moves. */
  original?: string;
  /** It was made on this device, so there is nowhere else to find it. */
  isOwn: boolean;
  /** A position that is still being set up. */
  isDraft?: boolean;
  /** A problem whose solution has not been shown yet. */
  isUnsolved?: boolean;
  place?: PlaceInFile;
  /** The way to the position on the board. */
  choices: number[];
  bottom: string;
  at: number;
}

export type Store = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join('-');

export const isWork = ({ isEdited, isOwn }: SavedAnalysis) => isEdited || isOwn;

function isKept(stored: unknown): stored is Omit<SavedAnalysis, 'isOwn'> {
  const { id, title, game, pdn, origin, bottom, at, choices } = {
    ...(stored as Partial<SavedAnalysis>),
  };
  const texts = [id, title, game, pdn, origin, bottom];
  const areTexts = texts.every((text) => typeof text === 'string');
  return areTexts && Number.isFinite(at) && Array.isArray(choices);
}

/** Null if storage is full or forbidden, or holds nonsense. */
export function attempt<Value>(action: () => Value): Value | null {
  try {
    return action();
  } catch {
    return null;
  }
}

/** Of the keys that begin with `start`, what follows it. */
export function keysAfter(start: string, store: () => Store): string[] {
  const keys = attempt(() =>
    Array.from({ length: store().length }, (_, index) => store().key(index)),
  );
  return keys?.flatMap((key) => (key?.startsWith(start) ? key.slice(start.length) : [])) ?? [];
}

export class SavedAnalyses {
  /** What storage would not take. It lasts as long as the tab. */
  readonly unsaved = signal<readonly SavedAnalysis[]>([]);

  /** Of each that is unsaved, the text that storage held when it first refused. */
  private readonly heldBefore = new Map<string, string | undefined>();

  /** Even looking at the browser's storage may throw, hence the function. */
  constructor(
    private readonly store: () => Store,
    private readonly onWorkStored?: () => void,
  ) {}

  get(id: string): SavedAnalysis | null {
    return this.unsaved.peek().find((kept) => kept.id === id) ?? this.stored(id);
  }

  /** The latest first. */
  all(): SavedAnalysis[] {
    const stored = keysAfter(prefix, this.store);
    const ids = new Set([...stored, ...this.unsaved.peek().map(({ id }) => id)]);
    return [...ids].flatMap((id) => this.get(id) ?? []).sort((one, other) => other.at - one.at);
  }

  put(kept: SavedAnalysis): void {
    const { id } = kept;
    let isStored = this.write(kept);
    if (!isStored) {
      this.forgetRecent(0);
      isStored = this.write(kept);
    }
    if (isStored) this.heldBefore.delete(id);
    else if (!this.heldBefore.has(id)) this.heldBefore.set(id, this.stored(id)?.pdn);
    const others = this.unsaved.peek().filter((other) => other.id !== id);
    this.unsaved.value = isStored ? others : [...others, kept];
    if (isStored && isWork(kept)) this.onWorkStored?.();
  }

  remove(id: string): void {
    if (!this.rivalOf(id)) attempt(() => this.store().removeItem(prefix + id));
    this.heldBefore.delete(id);
    this.unsaved.value = this.unsaved.peek().filter((kept) => kept.id !== id);
  }

  forgetRecent(keep = recentKept): void {
    const recent = this.all().filter((kept) => !isWork(kept));
    for (const { id } of recent.slice(keep)) this.remove(id);
  }

  /** One that does not say whether it was made here may have been. */
  private stored(id: string): SavedAnalysis | null {
    const stored = attempt((): unknown => JSON.parse(this.store().getItem(prefix + id) ?? ''));
    return isKept(stored) ? { isOwn: true, ...stored } : null;
  }

  /** What another tab has stored under this id while ours was waiting for room. */
  private rivalOf(id: string): SavedAnalysis | null {
    const stored = this.heldBefore.has(id) ? this.stored(id) : null;
    return stored?.pdn === this.heldBefore.get(id) ? null : stored;
  }

  private write(kept: SavedAnalysis): boolean {
    const set = (one: SavedAnalysis) => this.store().setItem(prefix + one.id, JSON.stringify(one));
    const rival = this.rivalOf(kept.id);
    const write = () => {
      if (rival) {
        set({ ...rival, id: newId() });
        this.heldBefore.set(kept.id, rival.pdn);
      }
      set(kept);
      return true;
    };
    return attempt(write) ?? false;
  }
}
