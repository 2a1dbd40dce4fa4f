// The position that is being set up: its changes, their undoing, and saving it. It
// has no DOM.
import { batch, signal } from '@preact/signals';
import type { Cell } from '../../shared/board/geometry';
import { unlessRefused } from '../../shared/wasm/exchange';
import type { Dependencies } from './deviceAnalysis';
import { digestOf } from './origins';
import { newId, type SavedAnalysis } from './savedAnalyses';
import { studyFrom, titleOfPieces } from './studies';

export interface Sketch {
  game: string;
  fen: string;
}

/** And not the bare FEN of something that is no position yet. */
const isRecord = (text: string) => text.includes('[');

export class Draft {
  /** Null while the editor is closed. */
  readonly shown = signal<Sketch | null>(null);
  readonly past = signal<readonly Sketch[]>([]);
  /** The chosen game has no room for the position, so its usual start is shown. */
  readonly isMisfit = signal(false);
  /** As the user last arranged it, whatever games they have tried it in since. */
  private made: Sketch | null = null;
  private kept: SavedAnalysis | null = null;

  /** `onKept` is told an empty id when the editor closes. */
  constructor(private readonly around: Dependencies) {}

  /** With `isOwn` the user has worked on it already. Throws a RulesError if it is no position. */
  begin(sketch: Sketch, isOwn = false): void {
    this.close();
    this.store(sketch, isOwn);
    this.shown.value = this.made = sketch;
  }

  /** False if there is no such saved draft, or it is damaged. */
  resume(id: string): boolean {
    const kept = this.around.savedAnalyses.get(id);
    const sketch = kept?.isDraft && this.sketchIn(kept);
    if (!kept || !sketch) return false;
    this.close();
    this.kept = kept;
    this.shown.value = this.made = sketch;
    this.store(sketch, kept.isOwn);
    return true;
  }

  change(sketch: Sketch): void {
    // The position that did not fit stays saved.
    if (this.isMisfit.peek()) this.kept = null;
    this.made = sketch;
    this.show(sketch);
    this.store(sketch, true);
  }

  changeGame(game: string): void {
    const fen = this.made && this.fitted(this.made, game);
    this.show({ game, fen: fen ?? this.around.rules(game).startFen }, fen === null);
    if (fen) this.store({ game, fen }, this.kept?.isOwn ?? false);
  }

  undo(): void {
    const last = this.past.peek().at(-1);
    if (!last) return;
    batch(() => {
      this.past.value = this.past.peek().slice(0, -1);
      this.isMisfit.value = false;
      this.shown.value = this.made = last;
    });
    this.store(last, true);
  }

  /** Closes the editor, when what it shows goes on as an analysis. */
  finish(): void {
    if (this.isMisfit.peek()) this.setAside();
    else this.drop();
  }

  /** Closes the editor. True if there was work, which then stays saved. */
  setAside(): boolean {
    const isWork = this.kept?.isOwn ?? false;
    if (isWork) this.close();
    else this.drop();
    return isWork;
  }

  /** In case of a slip, the position joins the games that were only looked at. */
  cancel(): void {
    const kept = this.keptAsLeft();
    this.drop();
    if (!kept?.isOwn) return;
    this.around.savedAnalyses.put({ ...kept, isDraft: !isRecord(kept.pdn), isOwn: false });
  }

  private sketchIn({ game, pdn }: SavedAnalysis): Sketch | null {
    const { rules, records } = this.around;
    return unlessRefused(() => {
      const study = isRecord(pdn) ? records.read(pdn, game) : null;
      const fen = study ? (study.nodes[0]?.fen ?? '') : pdn;
      return { game: study?.game ?? game, fen: rules(game).arranged(fen).fen };
    });
  }

  /** On the same squares, or mirrored on a board whose other squares are the dark ones. */
  private fitted({ game, fen }: Sketch, other: string): string | null {
    const { rules } = this.around;
    const [from, to] = [rules(game), rules(other)];
    const { size, names } = to.layout;
    if (fen === from.startFen) return to.startFen;
    if (size !== from.layout.size || from.kinds[0] !== to.kinds[0]) return null;
    const { pieces, ...rest } = from.arranged(fen);
    if ([...pieces.values()].some(({ kind }) => !to.kinds.includes(kind))) return null;
    const mirrored = (at: Cell) => at + size - 1 - 2 * (at % size);
    const place = [(at: Cell) => at, mirrored].find((way) =>
      [...pieces.keys()].every((at) => names.has(way(at))),
    );
    if (!place) return null;
    const placed = new Map([...pieces].map(([at, piece]) => [place(at), piece]));
    return unlessRefused(() => to.arranged(to.fenOf({ ...rest, pieces: placed })).fen);
  }

  private show(sketch: Sketch, isMisfit = false): void {
    const before = this.shown.peek();
    const isNews = before && (before.game !== sketch.game || before.fen !== sketch.fen);
    batch(() => {
      if (isNews && !this.isMisfit.peek()) this.past.value = [...this.past.peek(), before];
      this.isMisfit.value = isMisfit;
      this.shown.value = sketch;
    });
  }

  /** Null if another tab has worked on it since, whose version is then left alone. */
  private keptAsLeft(): SavedAnalysis | null {
    const stored = this.kept && this.around.savedAnalyses.get(this.kept.id);
    return stored && stored.pdn !== this.kept?.pdn ? null : this.kept;
  }

  private store(sketch: Sketch, isOwn: boolean): void {
    const { rules, records, savedAnalyses, time, onKept } = this.around;
    const variant = rules(sketch.game);
    const { fen, pieces, fault } = variant.arranged(sketch.fen);
    const text = fault ? fen : records.write(studyFrom(rules, sketch));
    this.kept = {
      id: this.keptAsLeft()?.id ?? newId(),
      title: fen === variant.startFen ? '' : titleOfPieces(pieces),
      game: variant.id,
      pdn: text,
      origin: digestOf(text),
      isEdited: false,
      isOwn,
      isDraft: true,
      choices: [],
      bottom: '',
      at: time.now(),
    };
    savedAnalyses.put(this.kept);
    onKept(this.kept.id);
  }

  private drop(): void {
    const kept = this.keptAsLeft();
    if (kept) this.around.savedAnalyses.remove(kept.id);
    this.close();
  }

  private close(): void {
    this.kept = this.made = null;
    batch(() => {
      this.shown.value = null;
      this.past.value = [];
      this.isMisfit.value = false;
    });
    this.around.onKept('');
  }
}
