// boardgame.io with its default in-memory store and the simplest game for two. The argument is the
// folder in which the package is installed.
import { createRequire } from 'node:module';
import { argv, stdout } from 'node:process';

const { Server } = createRequire(`${argv[2]}/`)('boardgame.io/server');

const game = {
  name: 'count',
  setup: () => ({ count: 0 }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: { add: ({ G }) => void G.count++ },
};

// Its own `run` would listen on every interface.
const { server } = Server({ games: [game], origins: false }).app;
server.listen(0, '127.0.0.1', () => stdout.write(`${server.address().port}\n`));
