// The socket to the server, kept alive: commands as promises, pushes as subscriptions.
import { signal, type ReadonlySignal } from '@preact/signals';
import type { Refusal } from '../messages/errors';
import { disconnected, hasCode, type ApiError, type Code } from './error';
import type { AnswerTo, Command, Push, Pushes, Reply } from './types';
import { ServerClock, type Time } from './time';

/** Only in `open` can the page trust what it shows. */
export type ConnectionState = 'connecting' | 'open' | 'stalled' | 'reconnecting';

export interface Link {
  send(text: string): void;
  close(): void;
}

export interface LinkEvents {
  received(text: string): void;
  closed(): void;
}

export interface Dependencies {
  time: Time;
  random(): number;
  dial(events: LinkEvents): Link;
  /** Asks over HTTP whether the server is there. */
  probe(answered: (isUp: boolean) => void): void;
  refused(refusal: Refusal): Promise<ApiError>;
}

/** How late a heartbeat may be before the page says so, and before the link is given up. */
const stalledAfterMs = 1500;
const deadAfterMs = 4000;
/** The same, just after the tab came back: then a late heartbeat means that the link slept. */
const asleepAfterMs = 500;
const dialTimeoutMs = 6000;
const firstRetryMs = 250;
const longestRetryMs = 4000;
const insistEveryMs = 1000;
const insistTimes = 10;
/** Doing one of these twice is the same as doing it once. A `back` has its key. */
const repeatable: Command['type'][] = ['join', 'back', 'plan', 'unseek'];

interface Asked {
  resolve(answer: object): void;
  reject(error: ApiError): void;
}

export class Connection {
  /** How often the server promises a heartbeat. */
  heartbeatMs = 2000;

  private readonly current = signal<ConnectionState>('connecting');
  private readonly clock: ServerClock;
  private readonly listeners = new Set<(push: Push) => void>();
  private readonly asked = new Map<number, Asked>();
  private link: Link | null = null;
  private cancelTimer: (() => void) | null = null;
  private lastId = 0;
  private heardAt = 0;
  private failures = 0;
  private hasDialFailed = false;
  private lastProbe = 0;

  constructor(private readonly world: Dependencies) {
    this.clock = new ServerClock(world.time);
  }

  get state(): ReadonlySignal<ConnectionState> {
    return this.current;
  }

  /** The time on the server's clock, to compare with `at` and `deadline`. */
  serverNow(): number {
    return this.clock.now();
  }

  /** Opens a new socket, in place of any other: at the start, and when the player changes. */
  open(): void {
    this.hangUp();
    if (this.current.peek() !== 'reconnecting') this.current.value = 'connecting';
    this.dial();
  }

  /** The tab is back: don't wait for a timer to find out whether the link still works. */
  check(): void {
    const silence = this.world.time.now() - this.heardAt;
    if (!this.link || silence > this.heartbeatMs + asleepAfterMs) this.reconnect();
  }

  /** Gives up the link, which may belong to a network that is gone, and dials at once. */
  reconnect(): void {
    this.hangUp();
    this.current.value = 'reconnecting';
    this.failures = 0;
    this.dial();
  }

  /**
   * Rejects with the server's refusal, or with the code `disconnected` if the link is down or
   * is lost first. Nothing is queued: a caller that must get through sends again on `welcome`.
   */
  send<Sent extends Command>(command: Sent): Promise<AnswerTo<Sent>> {
    const link = this.isWelcomed() ? this.link : null;
    if (!link) return Promise.reject(disconnected());
    const id = ++this.lastId;
    return new Promise((resolve, reject) => {
      this.asked.set(id, { resolve, reject });
      link.send(JSON.stringify({ id, ...command }));
    });
  }

  /** For what a player presses: waits out a break in the link, or a few seconds of `busy`. */
  async insist<Sent extends Command>(command: Sent): Promise<AnswerTo<Sent>> {
    const codes: Code[] = ['busy', 'storage_failed'];
    if (repeatable.includes(command.type)) codes.push('outcome_unknown');
    for (let attempt = 1; ; attempt++) {
      await this.whenOpen();
      try {
        return await this.send(command);
      } catch (error) {
        if (attempt === insistTimes || !hasCode(error, ...codes)) throw error;
      }
      await new Promise<void>((resume) => this.world.time.after(insistEveryMs, resume));
    }
  }

  /** Subscribes until the returned function is called. Each new socket starts with `welcome`. */
  on<Type extends keyof Pushes>(type: Type, listener: (push: Pushes[Type]) => void): () => void {
    const filtered = (push: Push) => {
      if (push.type === type) listener(push as Pushes[Type]);
    };
    this.listeners.add(filtered);
    return () => this.listeners.delete(filtered);
  }

  /** Resolves once commands can be sent, or rejects if that takes too long. */
  whenOpen(): Promise<void> {
    if (this.isWelcomed()) return Promise.resolve();
    return new Promise((resolve, reject) => {
      const cancel = this.world.time.after(dialTimeoutMs, () => {
        stop();
        reject(disconnected());
      });
      const stop = this.on('welcome', () => {
        stop();
        cancel();
        resolve();
      });
    });
  }

  private isWelcomed(): boolean {
    return this.current.peek() === 'open' || this.current.peek() === 'stalled';
  }

  /**
   * Firefox holds back each dial after a failed one for longer, up to a minute, which outlasts the
   * pause after a restart. So once a dial has failed, the next waits until the server is seen.
   */
  private dial(): void {
    if (!this.hasDialFailed) {
      this.openLink();
      return;
    }
    const probe = this.lastProbe;
    this.setTimer(dialTimeoutMs, () => this.retryLater());
    this.world.probe((isUp) => {
      if (probe !== this.lastProbe) return;
      if (isUp) this.openLink();
      else this.retryLater();
    });
  }

  private openLink(): void {
    const link = this.world.dial({
      received: (text) => {
        if (this.link === link) this.receive(JSON.parse(text) as Push | Reply);
      },
      closed: () => {
        if (this.link === link) this.retryLater();
      },
    });
    this.link = link;
    this.heardAt = this.world.time.now();
    this.setTimer(dialTimeoutMs, () => this.retryLater());
  }

  private receive(frame: Push | Reply): void {
    this.hasDialFailed = false;
    if (frame.type === 'welcome') this.clock.forget();
    if (frame.type === 'welcome' || frame.type === 'heartbeat') this.clock.observe(frame.now);
    // Not on `welcome`: a server that greets and then drops us must still be backed off from.
    if (frame.type === 'heartbeat') this.failures = 0;
    this.watchForSilence();
    this.current.value = 'open';
    if (frame.type === 'ok' || frame.type === 'error') this.answer(frame);
    else for (const listener of [...this.listeners]) listener(frame);
  }

  private answer(reply: Reply): void {
    if (typeof reply.id !== 'number') return;
    const asked = this.asked.get(reply.id);
    this.asked.delete(reply.id);
    if (reply.type === 'ok') asked?.resolve(reply);
    else void this.world.refused(reply).then((error) => asked?.reject(error));
  }

  private watchForSilence(): void {
    this.heardAt = this.world.time.now();
    this.setTimer(this.heartbeatMs + stalledAfterMs, () => {
      this.setTimer(deadAfterMs - stalledAfterMs, () => this.retryLater());
      this.current.value = 'stalled';
    });
  }

  private retryLater(): void {
    this.hasDialFailed = !this.isWelcomed();
    this.hangUp();
    const ceiling = Math.min(longestRetryMs, firstRetryMs * 2 ** this.failures++);
    // The random half spreads out the crowd that returns after a restart.
    this.setTimer((ceiling * (1 + this.world.random())) / 2, () => this.dial());
    this.current.value = 'reconnecting';
  }

  private hangUp(): void {
    const link = this.link;
    this.link = null;
    this.lastProbe++;
    link?.close();
    for (const asked of this.asked.values()) asked.reject(disconnected());
    this.asked.clear();
  }

  private setTimer(ms: number, action: () => void): void {
    this.cancelTimer?.();
    this.cancelTimer = this.world.time.after(ms, action);
  }
}
