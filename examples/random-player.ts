// A whole client of the API: it becomes a guest, finds a match, and plays it with random moves.
import { parseArgs } from 'node:util';
import { Connection } from './connection.ts';
import type { Command } from './frames.ts';
import { Player } from './player.ts';

const usage = `usage: npm run example -- [--server URL] [--think-ms N]
                          [--game GAME] [--clock CLOCK] | [--code JOIN-CODE]`;

const options = {
  server: { type: 'string', default: 'http://127.0.0.1:8080' },
  game: { type: 'string', default: 'english' },
  clock: { type: 'string', default: '5+3' },
  code: { type: 'string' },
  'think-ms': { type: 'string', default: '300' },
  help: { type: 'boolean' },
} as const;

async function becomeGuest(server: string) {
  const response = await fetch(`${server}/api/v1/guests`, { method: 'POST' }).catch(() => {
    throw new Error(`Nothing answers at ${server}. Start a server with ./scripts/run.`);
  });
  if (!response.ok) throw new Error(((await response.json()) as { detail: string }).detail);
  return (await response.json()) as { token: string; player: { id: number; name: string } };
}

async function main(): Promise<void> {
  const { values } = parseArgs({ options });
  if (values.help) {
    console.log(usage);
    return;
  }
  const { game, clock, code } = values;
  const thinkMs = Number(values['think-ms']);
  if (!(thinkMs >= 0)) throw new Error('--think-ms takes a number of milliseconds.');
  const server = values.server.replace(/\/$/, '');
  const entry: Command = code ? { type: 'join', code } : { type: 'seek', game, clock };

  const { token, player } = await becomeGuest(server);
  console.log(`${player.name} ${code ? `joins ${code}` : `seeks ${game} ${clock}`}`);
  const connection = new Connection(server, token);
  const { seats, result } = await new Player(connection, player.id, entry, thinkMs).play();
  const winner = seats[result?.winner ?? -1];
  const outcome = winner?.id === player.id ? 'Won' : winner ? 'Lost' : 'No winner';
  console.log(`${outcome}: ${result?.reason ?? ''}`);
}

await main().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});
// The connection would otherwise stay open, or go on reopening.
process.exit();
