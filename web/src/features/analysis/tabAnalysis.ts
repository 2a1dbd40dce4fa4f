// The tab's one analysis, which outlasts visits to other pages, and its ties to the browser's storage.
import { choice } from '../../games';
import { load } from '../../shared/loading/lazy';
import { askForPersistence } from '../../shared/storage';
import { remembered } from '../../shared/ui';
import { unlessRefused } from '../../shared/wasm/exchange';
import { DeviceAnalysis } from './deviceAnalysis';
import { Draft, type Sketch } from './draft';
import { Opener } from './opener';
import { isWork, SavedAnalyses } from './savedAnalyses';
import { loadTools } from './tools';
import { analysedGames } from './variants';

/** Tabs may each have something different open. Storage that is forbidden remembers none. */
function inTab(what: 'open' | 'editor', id?: string): string | null {
  try {
    if (id !== undefined) sessionStorage.setItem(`crownhead.analysis-${what}`, id);
    return sessionStorage.getItem(`crownhead.analysis-${what}`);
  } catch {
    return null;
  }
}

/** Moves to the saved analyses the one draft that an earlier version kept under a key of its own. */
function adoptLoneDraft(draft: Draft, savedAnalyses: SavedAnalyses): void {
  const lone = remembered<Sketch | null>('analysis-draft', (stored) => {
    const { game, fen } = { ...(stored as Partial<Sketch> | undefined) };
    return typeof game === 'string' && typeof fen === 'string' ? { game, fen } : null;
  });
  const sketch = lone.value;
  if (!sketch) return;
  unlessRefused(() => draft.begin(sketch, true));
  if (!savedAnalyses.unsaved.peek().some(({ isDraft }) => isDraft)) lone.value = null;
}

function saveWhenLeft(analysis: DeviceAnalysis): void {
  addEventListener('pagehide', () => analysis.save());
  document.addEventListener('visibilitychange', () => analysis.save());
  addEventListener('beforeunload', (event) => {
    analysis.save();
    if (analysis.around.savedAnalyses.unsaved.peek().some(isWork)) event.preventDefault();
  });
}

/** For `useLazy`, which makes it only once. */
export async function tabOpener(): Promise<Opener> {
  const tools = await load(loadTools);
  const savedAnalyses = new SavedAnalyses(() => localStorage, askForPersistence);
  const game = analysedGames.find(({ id }) => id === choice.peek().game)?.id ?? 'english';
  const around = { ...tools, savedAnalyses };
  const analysis = new DeviceAnalysis({ ...around, onKept: (id) => inTab('open', id) }, game);
  const draft = new Draft({ ...around, onKept: (id) => inTab('editor', id) });
  const all = savedAnalyses.all();
  const latestWork = all[0]?.isOwn ? all[0].id : undefined;
  const inEditor = inTab('editor') ?? (inTab('open') === null ? latestWork : undefined);
  if (!analysis.resume(inTab('open') ?? ''))
    analysis.resume(all.find(({ isDraft }) => !isDraft)?.id ?? '');
  draft.resume(inEditor ?? '');
  adoptLoneDraft(draft, savedAnalyses);
  saveWhenLeft(analysis);
  const opener = new Opener(analysis, draft);
  void opener.findPlaceInFile();
  return opener;
}
