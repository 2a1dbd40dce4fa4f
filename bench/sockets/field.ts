// Many guests who play whatever match they are given, and how long their moves take to arrive.
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { guest, quickMatch, type Server } from '../../tests/e2e/harness';

interface Frame {
  type: string;
  kind?: string;
  match: string;
  ply?: number;
  snapshot?: { id: string; seats: { id: number }[] };
}

const seek = { type: 'seek', game: 'english', clock: '5+3' };

/** The moves of a game that is still going on after sixty plies. */
export async function longGame(server: Server): Promise<string[]> {
  for (let stride = 1; ; stride++) {
    const { match, seats } = await quickMatch(await guest(server), await guest(server));
    const moves: string[] = [];
    for (;;) {
      const { legal } = await seats[0].snapshot(match);
      const move = legal[(moves.length * stride) % legal.length];
      if (!move) break;
      if (moves.length === 60) return moves;
      await seats[moves.length % 2]?.send({ type: 'move', match, ply: moves.length, move });
      moves.push(move);
    }
  }
}

export class Field {
  /** Milliseconds from sending each move until the opponent had it. */
  times: number[] = [];
  pairings = 0;
  results = 0;
  /** Whether its players look for a quick match after each game. */
  seeks = false;
  readonly tokens: string[] = [];
  private readonly sockets: WebSocket[] = [];
  private readonly sentAt = new Map<string, number>();

  /** `length` gives the ply at which a match is resigned, by its id. */
  constructor(
    private readonly script: string[],
    private readonly length: (match: string) => number,
  ) {}

  async gather(server: Server, size: number): Promise<void> {
    while (this.sockets.length < size) {
      const answer = await fetch(`${server.url}/api/v1/guests`, { method: 'POST' });
      const { token, player } = (await answer.json()) as { token: string; player: { id: number } };
      const socket = new WebSocket(`${server.url.replace('http', 'ws')}/api/v1/socket`, {
        headers: { Authorization: `Bearer ${token}` },
      });
      this.play(socket, player.id);
      await once(socket, 'open');
      this.sockets.push(socket);
      this.tokens.push(token);
    }
  }

  startSeeking(): void {
    this.seeks = true;
    for (const socket of this.sockets) socket.send(JSON.stringify({ id: 0, ...seek }));
  }

  disperse(): void {
    for (const socket of this.sockets) socket.terminate();
  }

  private play(socket: WebSocket, player: number): void {
    let seat = 0;
    const send = (command: object) => socket.send(JSON.stringify({ id: 0, ...command }));
    const move = (match: string, ply: number) => {
      if (ply >= this.length(match)) {
        send({ type: 'resign', match });
        return;
      }
      this.sentAt.set(match, performance.now());
      send({ type: 'move', match, ply, move: this.script[ply] });
    };
    const think = (match: string, ply: number) =>
      setTimeout(() => ply % 2 === seat && move(match, ply), 500 + Math.random() * 1000);
    socket.on('error', () => undefined);
    socket.on('message', (data: Buffer) => {
      const { type, kind, match, ply = 0, snapshot } = JSON.parse(data.toString()) as Frame;
      if (snapshot) seat = snapshot.seats.findIndex(({ id }) => id === player);
      if (type === 'paired') {
        this.pairings++;
        send({ type: 'watch', match });
        if (this.seeks) send({ type: 'ready', match });
      } else if (kind === 'play_started') {
        think(match, 0);
      } else if (kind === 'moved' && ply % 2 !== seat) {
        this.times.push(performance.now() - (this.sentAt.get(match) ?? NaN));
        think(match, ply + 1);
      } else if (kind === 'finished') {
        this.results++;
        if (this.seeks) send(seek);
      }
    });
  }
}
