// A file of games. It is listed a little at a time, so that the page keeps answering.
import { signal } from '@preact/signals';
import type { Records } from './records/module';
import type { Listing, Reading } from './records/types';
import type { Time } from '../../shared/api/time';
import { folded } from '../../shared/messages/folded';
import { unlessRefused } from '../../shared/wasm/exchange';

export const maxFileMegabytes = 32;
export const maxGames = 100_000;
/** The list is drawn again about this often while it grows. */
const sliceMs = 30;

export class GameFile {
  readonly games = signal<readonly Listing[]>([]);
  readonly isListed = signal(false);
  /** It has more than `maxGames`, and the rest are not listed. */
  readonly isCut = signal(false);
  /** The variant of the games that name none; null if all do. */
  readonly assumed = signal<string | null>(null);
  /** A label for TextDecoder. */
  readonly encoding = signal('utf-8');
  /** Whether some bytes are no character in that encoding. */
  readonly hasStrays = signal(false);
  /** Whether the encoding is worth a word: it is not plainly Unicode, or has been chosen. */
  readonly isEncodingInDoubt = signal(false);
  /** What the list is searched for. */
  readonly query = signal('');
  private text = '';
  private variant: { game: string; certainty: 'guess' | 'given' };
  private searchable: string[] = [];
  private stopListing: (() => void) | undefined;

  /** Throws a RulesError if the bytes hold no games. */
  constructor(
    readonly name: string,
    private readonly bytes: Uint8Array,
    private readonly around: { records: Records; time: Time },
    likelyGame: string,
    encoding = 'utf-8',
  ) {
    this.variant = { game: likelyGame, certainty: 'guess' };
    this.decode(encoding);
  }

  readAs(game: string): void {
    this.variant = { game, certainty: 'given' };
    this.load();
  }

  /** False, and nothing changes, if the file has no games in that encoding. */
  decodeAs(encoding: string): boolean {
    const before = this.encoding.peek();
    const isRefused = unlessRefused(() => this.decode(encoding)) === null;
    if (isRefused) this.decode(before);
    return !isRefused;
  }

  game(number: number): Reading {
    return this.around.records.game(number);
  }

  /** The games whose tags or number have every word of the query. */
  get found(): readonly Listing[] {
    const words = folded(this.query.value).match(/[^\s,]+/g) ?? [];
    const has = (index: number) => words.every((word) => this.searchable[index]?.includes(word));
    return this.games.value.filter((_, index) => has(index));
  }

  close(): void {
    this.stopListing?.();
  }

  private decode(encoding: string): void {
    this.text = new TextDecoder(encoding).decode(this.bytes);
    this.encoding.value = encoding;
    this.hasStrays.value = this.text.includes('\ufffd');
    this.isEncodingInDoubt.value ||= this.hasStrays.peek() || !encoding.startsWith('utf-');
    this.load();
  }

  private load(): void {
    const { game, certainty } = this.variant;
    this.close();
    this.assumed.value = this.around.records.load(this.text, game, certainty);
    this.searchable = [];
    // With the next batch, this shows whether the file has only one game.
    this.listOn([], this.around.records.list());
  }

  private listOn(known: readonly Listing[], added: Listing[] = []): void {
    const { records, time } = this.around;
    const deadline = time.now() + sliceMs;
    let batch: Listing[];
    do {
      batch = records.list();
      added.push(...batch);
    } while (batch.length > 0 && time.now() < deadline);

    for (const { number, tags } of added) {
      this.searchable.push(folded([number, ...tags.map(({ value }) => value)].join(' ')));
    }
    const games = known.concat(added).slice(0, maxGames);
    this.games.value = games;
    this.isCut.value = known.length + added.length > maxGames;
    this.isListed.value = batch.length === 0 || this.isCut.value;
    if (!this.isListed.value) this.stopListing = time.after(0, () => this.listOn(games));
  }
}
