// The least that Node's `ws` can do for a move: an `ok` to the mover, and Crownhead's event to both
// players. It checks nothing, stores nothing and sends no heartbeats.
import { createServer } from 'node:http';
import { stdout } from 'node:process';
import { WebSocketServer } from 'ws';

const matches = new Map();
let matchesMade = 0;

function movedEvent({ match, ply, move }) {
  const turn = (ply + 1) % 2;
  return (
    `{"type":"event","match":"${match}","seq":${ply + 8},"kind":"moved","seat":${ply % 2},` +
    `"at":${Date.now()},"phase":"playing","turn":${turn},"clocks":[1800000,1800000],` +
    `"running":${turn},"timers":[],"draw_offer":null,"draw_in":null,"backing_plies":0,` +
    `"actions":[["resign","draw"],["resign","draw"]],"move":"${move}","ply":${ply}}`
  );
}

function tell(match, text) {
  for (const socket of matches.get(match) ?? []) socket.send(text);
}

function announce(match, kind) {
  tell(match, `{"type":"event","match":"${match}","kind":"${kind}"}`);
}

function serve(socket, command) {
  if (command.type === 'challenge') {
    const match = String(++matchesMade).padStart(12, '0');
    matches.set(match, [socket]);
    socket.send(`{"type":"ok","id":"${command.id}","match":"${match}","code":"${match}"}`);
    return;
  }
  socket.send(`{"type":"ok","id":"${command.id}"}`);
  if (command.type === 'join') {
    matches.get(command.code)?.push(socket);
    announce(command.code, 'play_started');
    return;
  }
  if (command.type === 'move') tell(command.match, movedEvent(command));
  if (command.id === 'move') return;
  announce(command.match, 'finished');
  matches.delete(command.match);
}

const server = createServer((_, response) => response.end('{"token":"none"}'));
new WebSocketServer({ server }).on('connection', (socket) => {
  socket.on('message', (data) => serve(socket, JSON.parse(data)));
  socket.on('error', () => socket.terminate());
  socket.send('{"type":"welcome"}');
});
server.listen(0, '127.0.0.1', () => stdout.write(`${server.address().port}\n`));
