// The ways in which a game is opened, and what went wrong on the way.
import { signal } from '@preact/signals';
import { newRecords } from './records/load';
import type { Reading } from './records/types';
import { explain } from '../../shared/api';
import type { LinkedGame } from '../../shared/navigation/addresses';
import { toast } from '../../shared/ui';
import { RulesError, unlessRefused } from '../../shared/wasm/exchange';
import type { DeviceAnalysis } from './deviceAnalysis';
import text from './analysis.en.json';
import type { DialogName } from './Dialogs';
import type { Draft } from './draft';
import { GameFile, maxFileMegabytes } from './gameFile';
import { keepLastFile, lastFile } from './lastFile';
import { digestOf } from './origins';
import { readFile } from './readFile';
import type { PlaceInFile } from './savedAnalyses';
import { recordInLibrary, recordOfMatch, type Fetched } from './sources';
import { isProblem, studyFrom } from './studies';

export class Opener {
  readonly dialog = signal<DialogName | null>(null);
  readonly file = signal<GameFile | null>(null);
  /** Which of the file's games is open, and what is wrong with it. */
  readonly source = signal<(Omit<Reading, 'study'> & { number: number }) | null>(null);
  /** Why the last attempt opened nothing. */
  readonly problem = signal<string | null>(null);
  readonly isBusy = signal(false);
  /** What is typed under Open, which a tap beside the dialog must not lose. */
  readonly typed = signal('');
  private fileDigest = '';
  /** The file is a game that was typed or pasted, so it may be nowhere else. */
  private isFileOwn = false;
  /** A slow attempt must not undo a later one. */
  private attempts = 0;

  constructor(
    readonly analysis: DeviceAnalysis,
    readonly draft: Draft,
  ) {}

  show(dialog: DialogName | null): void {
    this.problem.value = null;
    this.dialog.value = dialog;
  }

  openLinked(linked: LinkedGame & { isOwn?: boolean }, onOpened?: () => void): void {
    try {
      const study = studyFrom(this.analysis.around.rules, linked);
      const { side, isOwn, moves, hide } = linked;
      const notes = moves && !hide ? 'resumed' : 'ignored';
      this.analysis.open(study, { side, isOwn, notes, isProblem: Boolean(hide) });
      this.done();
      onOpened?.();
    } catch (error) {
      if (!(error instanceof RulesError)) throw error;
      this.fail(text.badLink({ cause: this.analysis.around.explain(error) }));
    }
  }

  async openMatch(match: string, side?: string, onOpened?: () => void): Promise<void> {
    const opening = () => this.opening(recordOfMatch(match), side, onOpened);
    await this.attempt(opening, (cause) => text.badMatch({ cause }));
  }

  async openFromLibrary(id: string, side?: string, onOpened?: () => void): Promise<void> {
    const opening = () => this.opening(recordInLibrary(id), side, onOpened);
    await this.attempt(opening, (cause) => text.badRecord({ cause }));
  }

  openKept(id: string): void {
    if (this.draft.resume(id)) this.show(null);
    else if (this.analysis.resume(id)) {
      this.done();
      void this.findPlaceInFile();
    } else this.fail(text.damaged);
  }

  /** Takes up the file that the open analysis came from, if this browser still has it. */
  async findPlaceInFile(): Promise<void> {
    const [mine, place] = [this.attempts, this.analysis.place];
    if (!place) return;
    const isOpen = place.file === this.fileDigest;
    const file = isOpen ? this.file.peek() : await this.lastFileOf(place).catch(() => null);
    const reading = mine === this.attempts && unlessRefused(() => file?.game(place.number));
    if (!file || !reading) {
      if (!isOpen) file?.close();
      return;
    }
    if (!isOpen) this.hold(file, place.file, false);
    this.source.value = { number: place.number, fault: reading.fault, warnings: reading.warnings };
  }

  /** The numbers of the file's games that have been edited. */
  editedInFile(): Set<number | undefined> {
    this.analysis.save();
    const edited = this.analysis.around.savedAnalyses
      .all()
      .filter(({ isEdited, place }) => isEdited && place?.file === this.fileDigest);
    return new Set(edited.map(({ place }) => place?.number));
  }

  async openText(pasted: string): Promise<void> {
    await this.openFile(new File([pasted], text.pasted), 'pasted');
    if (this.problem.peek() === null && pasted === this.typed.peek()) this.typed.value = '';
  }

  async openFile(given: File, from: 'file' | 'pasted' = 'file'): Promise<void> {
    const blame = (cause: string) => text.badFile({ file: given.name, cause });
    if (given.size > maxFileMegabytes * 2 ** 20) {
      this.fail(text.tooLarge({ file: given.name, megabytes: maxFileMegabytes }));
      return;
    }
    await this.attempt(async () => {
      const { bytes, records, encoding } = await readFile(given, from);
      return () => {
        const around = { records, time: this.analysis.around.time };
        const likely = this.analysis.work.peek().variant.id;
        const file = new GameFile(given.name, bytes, around, likely, encoding);
        if (file.games.peek().length > 1) keepLastFile(new File([bytes], given.name));
        if (file.games.peek().length === 0) this.fail(text.noGames({ file: given.name }));
        else this.take(file, digestOf(bytes), from === 'pasted');
      };
    }, blame);
  }

  openGame(number: number): void {
    const file = this.file.peek();
    if (!file?.games.peek()[number - 1]?.game) {
      this.show('games');
      return;
    }
    const { study, ...problems } = file.game(number);
    const [assumed, encoding] = [file.assumed.peek(), file.encoding.peek()];
    const place = { file: this.fileDigest, number, assumed, encoding };
    const isResumed = this.analysis.open(study, {
      notes: 'resumed',
      isOwn: this.isFileOwn,
      isProblem: isProblem(study, this.analysis.around.rules(study.game)),
      place: file.games.peek().length > 1 ? place : undefined,
    });
    if (isResumed) toast(text.resumed);
    this.done();
    this.source.value = { number, ...problems };
  }

  /** For the file's games that name no variant. */
  readAs(game: string): void {
    this.file.peek()?.readAs(game);
    this.reopenGame();
  }

  decodeAs(encoding: string): void {
    if (this.file.peek()?.decodeAs(encoding)) this.reopenGame();
    else toast(text.noGamesInEncoding);
  }

  private async opening(fetching: Promise<Fetched>, side?: string, onOpened?: () => void) {
    const { game, record } = await fetching;
    const { rules, records } = this.analysis.around;
    return () => {
      const study = records.read(record, rules(game).id);
      if (this.analysis.open(study, { side, notes: 'resumed' })) toast(text.resumed);
      this.done();
      onOpened?.();
    };
  }

  private reopenGame(): void {
    const source = this.source.peek();
    if (source && this.dialog.peek() === null) this.openGame(source.number);
  }

  private async lastFileOf(place: PlaceInFile): Promise<GameFile | null> {
    const stored = await lastFile();
    const bytes = stored && new Uint8Array(await stored.arrayBuffer());
    if (!stored || !bytes || digestOf(bytes) !== place.file) return null;
    const around = { records: await newRecords(), time: this.analysis.around.time };
    const likely = this.analysis.work.peek().variant.id;
    const file = new GameFile(stored.name, bytes, around, likely, place.encoding);
    if (place.assumed && place.assumed !== file.assumed.peek()) file.readAs(place.assumed);
    return file;
  }

  private hold(file: GameFile, digest: string, isOwn: boolean): void {
    this.file.peek()?.close();
    this.file.value = file;
    this.fileDigest = digest;
    this.isFileOwn = isOwn;
    this.source.value = null;
  }

  private take(file: GameFile, digest: string, isPasted: boolean): void {
    const isOneGame = file.games.peek().length === 1;
    this.hold(file, digest, isPasted && isOneGame);
    if (isOneGame) this.openGame(1);
    else this.show('games');
  }

  /** `prepare` may take a while, and gives what is then done at once. */
  private async attempt(prepare: () => Promise<() => void>, blame: (cause: string) => string) {
    const mine = ++this.attempts;
    this.isBusy.value = true;
    try {
      const finish = await prepare();
      if (mine === this.attempts) finish();
    } catch (error) {
      const cause =
        error instanceof RulesError ? this.analysis.around.explain(error) : explain(error);
      if (mine === this.attempts) this.fail(blame(cause));
    }
    if (mine === this.attempts) this.isBusy.value = false;
  }

  private done(): void {
    this.attempts++;
    this.isBusy.value = false;
    this.source.value = null;
    this.show(null);
  }

  private fail(problem: string): void {
    this.dialog.value = 'open';
    this.problem.value = problem;
  }
}
