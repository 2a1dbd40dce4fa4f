// The ways in which a game gets onto the desk, and what went wrong on the way.
import { signal } from '@preact/signals';
import { explain, http } from '../api';
import type { LinkedGame } from '../app/addresses';
import { analysisText as text } from '../messages/analysis';
import { newPdn } from '../pdn/load';
import type { Reading } from '../pdn/types';
import { RulesError } from '../rules/exchange';
import { toast } from '../ui';
import type { Desk } from './desk';
import { GameFile, maxFileMegabytes } from './gameFile';
import { keepLastFile } from './lastFile';
import { studyFrom } from './studies';

export type DialogName = 'menu' | 'notes' | 'open' | 'games' | 'export' | 'tags' | 'play';

export class Opener {
  readonly dialog = signal<DialogName | null>(null);
  readonly file = signal<GameFile | null>(null);
  /** Which of the file's games is open, and what is wrong with it. */
  readonly source = signal<(Omit<Reading, 'study'> & { number: number }) | null>(null);
  /** Why the last attempt opened nothing. */
  readonly problem = signal<string | null>(null);
  readonly isBusy = signal(false);
  /** A slow attempt must not undo a later one. */
  private attempts = 0;

  constructor(readonly desk: Desk) {}

  show(dialog: DialogName | null): void {
    this.problem.value = null;
    this.dialog.value = dialog;
  }

  openLinked(linked: LinkedGame, onOpened?: () => void): void {
    try {
      const study = studyFrom(this.desk.around.rules, linked);
      this.desk.open(study, { side: linked.side, notes: linked.moves ? 'resumed' : 'ignored' });
      this.done();
      onOpened?.();
    } catch (error) {
      if (!(error instanceof RulesError)) throw error;
      this.fail(text.badLink(error.message));
    }
  }

  async openMatch(match: string, side?: string, onOpened?: () => void): Promise<void> {
    await this.attempt(async () => {
      const record = await http.pdn(match);
      return () => {
        const study = this.desk.around.pdn.read(record);
        if (this.desk.open(study, { side, notes: 'resumed' })) toast(text.resumed);
        this.done();
        onOpened?.();
      };
    }, text.badMatch);
  }

  openKept(id: string): void {
    if (this.desk.resume(id)) this.done();
    else this.fail(text.damaged);
  }

  async openText(pasted: string): Promise<void> {
    await this.openFile(new File([pasted], text.pasted));
  }

  async openFile(given: File): Promise<void> {
    const blame = (cause: string) => text.badFile(given.name, cause);
    if (given.size > maxFileMegabytes * 2 ** 20) {
      this.fail(blame(text.tooLarge(maxFileMegabytes)));
      return;
    }
    await this.attempt(async () => {
      const [bytes, pdn] = await Promise.all([given.arrayBuffer(), newPdn()]);
      return () => {
        const around = { pdn, time: this.desk.around.time };
        const likely = this.desk.work.peek().variant.id;
        const file = new GameFile(given.name, new Uint8Array(bytes), around, likely);
        if (file.games.peek().length > 1) keepLastFile(new File([bytes], given.name));
        if (file.games.peek().length > 0) this.take(file);
        else this.fail(blame(text.noGames));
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
    if (this.desk.open(study, { notes: 'resumed' })) toast(text.resumed);
    this.done();
    this.source.value = { number, ...problems };
  }

  /** For the file's games that name no variant. */
  readAs(game: string): void {
    const source = this.source.peek();
    this.file.peek()?.readAs(game);
    if (source && this.dialog.peek() === null) this.openGame(source.number);
  }

  private take(file: GameFile): void {
    this.file.peek()?.close();
    this.file.value = file;
    this.source.value = null;
    if (file.games.peek().length === 1) this.openGame(1);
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
      const cause = error instanceof RulesError ? `${error.message}.` : explain(error);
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
