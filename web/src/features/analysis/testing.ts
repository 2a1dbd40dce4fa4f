// A browser's storage and its tabs, for tests.
import { records } from './records/testing';
import { load } from '../../shared/loading/lazy';
import { fetchFromDisk } from '../../shared/wasm/testing';
import { ManualTime } from '../../shared/api/testing';
import { DeviceAnalysis } from './deviceAnalysis';
import { recentKept, SavedAnalyses, type Store } from './savedAnalyses';
import { loadVariants } from './variants';

fetchFromDisk();
export const variants = await load(loadVariants);
export const { rules } = variants;

/** Of English draughts, unless it says otherwise. */
export const read = (text: string, game = 'english') => records.read(text, game);

export class Device implements Store {
  readonly time = new ManualTime();
  readonly items = new Map<string, string>();
  isFull = false;

  get length() {
    return this.items.size;
  }
  key = (index: number) => [...this.items.keys()][index] ?? null;
  getItem = (key: string) => this.items.get(key) ?? null;
  removeItem = (key: string) => void this.items.delete(key);
  setItem(key: string, value: string): void {
    if (this.isFull) throw new Error('The quota is exceeded.');
    this.items.set(key, value);
  }

  /** A new tab, with this game open or else the latest one. */
  tab(game?: string): DeviceAnalysis {
    const savedAnalyses = new SavedAnalyses(() => this);
    const analysis = new DeviceAnalysis(
      { ...variants, records, savedAnalyses, time: this.time, onKept: () => null },
      'english',
    );
    if (game) open(analysis, game);
    else analysis.resume(savedAnalyses.all()[0]?.id ?? '');
    return analysis;
  }
}

export const open = (analysis: DeviceAnalysis, game: string) =>
  analysis.open(read(game), { notes: 'resumed' });

export function lookAtManyGames(analysis: DeviceAnalysis, device: Device): void {
  for (let round = 0; round < 2 * recentKept; round++) {
    device.time.pass(1000);
    open(analysis, `[Round "${round}"] 1. 12-16`);
  }
}
