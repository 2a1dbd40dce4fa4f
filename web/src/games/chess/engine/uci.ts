// Carries lines between a chess engine and the module that knows what to say to it.
// src/games/chess/wasm/engine/entry.cpp is the other side.
import type { Thinker } from '../../../shared/game/engine';
import type { Exchange } from '../../../shared/wasm/exchange';

/** An engine that has been started. */
export interface Program {
  send(command: string): void;
  end(): void;
}

/** `hear` gets each line that it says, and `fail` is told if it dies. */
export type Start = (
  hear: (line: string) => void,
  fail: () => void,
) => Promise<{ program: Program; exchange: Exchange }>;

interface Search {
  said: string[];
  isWanted: () => boolean;
  finish: () => void;
  abandon: (reason: Error) => void;
}

const cancelled = () => new Error('The thought was cancelled.');

export class UciClient<Question, Answer> implements Thinker<Question, Answer> {
  private started: ReturnType<Start> | null = null;
  private search: Search | null = null;
  private thoughts = 0;
  /** The engine must finish one search before it is given the next. */
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly start: Start,
    private readonly linesOf: (question: Question) => string[],
  ) {}

  think(question: Question): Promise<Answer> {
    this.cancel();
    const mine = this.thoughts;
    const thought = this.queue.then(() => this.converse(question, () => mine === this.thoughts));
    this.queue = thought.catch(() => undefined);
    return thought;
  }

  cancel(): void {
    this.thoughts++;
    if (this.search) this.send('stop');
  }

  close(): void {
    this.thoughts++;
    this.end(cancelled());
  }

  private async converse(question: Question, isWanted: () => boolean): Promise<Answer> {
    if (!isWanted()) throw cancelled();
    const { exchange } = await this.running();
    for (const said: string[] = []; isWanted();) {
      const transcript = new TextEncoder().encode(said.join('\n'));
      const reply = exchange(this.linesOf(question), transcript) as
        { done: Answer } | { commands: string[] };
      if ('done' in reply) return reply.done;
      await new Promise<void>((finish, abandon) => {
        this.search = { said, isWanted, finish, abandon };
        for (const command of reply.commands) this.send(command);
      });
    }
    throw cancelled();
  }

  private running(): ReturnType<Start> {
    if (this.started) return this.started;
    const isCurrent = () => this.started === started;
    const fail = () => {
      if (isCurrent()) this.end(new Error('The engine could not be run.'));
    };
    const started = this.start((line) => isCurrent() && this.hear(line), fail);
    started.catch(fail);
    return (this.started = started);
  }

  private hear(line: string): void {
    const { search } = this;
    search?.said.push(line);
    if (line.startsWith('bestmove')) {
      this.search = null;
      search?.finish();
    } else if (search && !search.isWanted()) {
      // A `stop` that came before the search had begun is forgotten.
      this.send('stop');
    }
  }

  private send(command: string): void {
    void this.started?.then(({ program }) => program.send(command));
  }

  private end(reason: Error): void {
    this.started?.then(({ program }) => program.end()).catch(() => undefined);
    this.search?.abandon(reason);
    this.started = this.search = null;
  }
}
