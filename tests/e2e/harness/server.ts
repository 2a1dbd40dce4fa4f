// The real `crownhead serve`, on a free loopback port and a folder of its own.
import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export type ServerSettings = Record<string, string | number | boolean>;

export const program = resolve(
  process.env.CROWNHEAD ?? join(import.meta.dirname, '../../../build/crownhead'),
);

const quickSettings: ServerSettings = { 'match.countdown_ms': 200, 'limits.rate': false };

export class Server {
  readonly dataDir = mkdtempSync(join(tmpdir(), 'crownhead-test-'));
  /** Such as `http://127.0.0.1:41234`. It stays the same across restarts. */
  url = '';
  /** All that the program has printed. */
  output = '';
  /** What it has printed on standard error. */
  log = '';
  /** A command such as `prlimit` or `env`, which becomes the program, for the next start. */
  through: string[] = [];
  private child: ChildProcess | null = null;

  constructor(
    private readonly settings: ServerSettings = {},
    private readonly flags: string[] = [],
  ) {}

  /** The URL, if it runs on PostgreSQL. */
  get database(): string | undefined {
    const prefix = '--database=';
    return this.flags.find((flag) => flag.startsWith(prefix))?.slice(prefix.length);
  }

  /** The flag that names its database, which `audit` and `account` take too. */
  get place(): string {
    return this.database ? `--database=${this.database}` : `--data=${this.dataDir}`;
  }

  get processId(): number | undefined {
    return this.child?.pid;
  }

  /** Starts the program, or starts it again on the same data, and waits until it listens. */
  async start(): Promise<void> {
    const [command = program, ...words] = [...this.through, program, ...this.commandLine()];
    const child = spawn(command, words, { stdio: ['ignore', 'pipe', 'pipe'] });
    const printedBefore = this.output.length;
    this.child = child;
    this.url = await new Promise((listening, failed) => {
      const read = (chunk: Buffer) => {
        this.output += chunk.toString();
        const address = /Crownhead is at (http:\S+)\s/.exec(this.output.slice(printedBefore));
        if (address?.[1]) listening(address[1]);
      };
      child.stdout.on('data', read);
      child.stderr.on('data', read);
      child.stderr.on('data', (chunk: Buffer) => (this.log += chunk.toString()));
      child.on('error', (cause) => failed(new Error('Run ./scripts/build first.', { cause })));
      child.on('close', () => failed(new Error(`The server did not start:\n${this.output}`)));
    });
  }

  /** Asks for a clean shutdown, and gives the exit status. */
  stop(): Promise<number | null> {
    return this.end('SIGTERM');
  }

  /** `kill -9`. */
  async kill(): Promise<void> {
    await this.end('SIGKILL');
  }

  /** `kill -9`, then a start on the same port and data. */
  async restart(): Promise<void> {
    await this.kill();
    await this.start();
  }

  /** Ends the program and removes its data. Throws if it had ended without being told to. */
  async dispose(): Promise<void> {
    const crashed = this.child !== null && !isRunning(this.child);
    await this.kill();
    rmSync(this.dataDir, { recursive: true, force: true });
    if (crashed) throw new Error(`The server ended by itself:\n${this.output}`);
  }

  private async end(signal: NodeJS.Signals): Promise<number | null> {
    const child = this.child;
    this.child = null;
    if (child && isRunning(child)) {
      child.kill(signal);
      await once(child, 'close');
    }
    return child?.exitCode ?? null;
  }

  private commandLine(): string[] {
    const settings = Object.entries({ ...quickSettings, ...this.settings });
    const hasOwnClient = this.flags.some((flag) => flag.startsWith('--web='));
    const web = hasOwnClient ? undefined : process.env.CROWNHEAD_WEB;
    return [
      'serve',
      `--listen=${this.url ? new URL(this.url).host : '127.0.0.1:0'}`,
      this.place,
      ...settings.flatMap(([key, value]) => ['--set', `${key}=${String(value)}`]),
      ...this.flags.filter((flag) => flag !== this.place),
      ...(web ? [`--web=${resolve(web)}`] : []),
    ];
  }
}

function isRunning(child: ChildProcess): boolean {
  return child.exitCode === null && child.signalCode === null;
}
