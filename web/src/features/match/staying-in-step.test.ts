import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { positionAt, replay } from '../../shared/game/line';
import { rules } from '../../games/draughts/rules/testing';
import { Connection, type LinkEvents } from '../../shared/api/connection';
import { ApiError } from '../../shared/api/error';
import { Follower } from '../../shared/api/follower';
import type { Command } from '../../shared/api/types';
import { realTime } from '../../shared/api/time';
import { moveAhead, MoveSender } from './moveSender';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const match = 'm1';
const opening = ['11-15', '23-19', '8-11', '22-17'];
const wait = (ms = 0) => vi.advanceTimersByTimeAsync(ms);

/** A page on the real connection, at `seq` 10, with the test speaking for the server. */
async function openMatch() {
  let link: LinkEvents | undefined;
  const sent: (Command & { id: number })[] = [];
  const connection = new Connection({
    time: realTime,
    random: () => 0,
    refused: ({ code, message }) => Promise.resolve(new ApiError(code, message)),
    probe: (answered) => answered(true),
    dial(events) {
      link = events;
      return { send: (text) => sent.push(JSON.parse(text) as (typeof sent)[0]), close: vi.fn() };
    },
  });
  const follower = new Follower(connection, match);
  const sender = new MoveSender(connection, realTime, follower);
  const push = async (frame: object) => {
    link?.received(JSON.stringify({ now: Date.now(), ...frame }));
    await wait();
  };
  const take = (type: Command['type']) => {
    const index = sent.findIndex((command) => command.type === type);
    return index < 0 ? undefined : sent.splice(index, 1)[0];
  };
  const server = {
    push,
    take,
    welcome: () => push({ type: 'welcome' }),
    heartbeat: (seq: number) => push({ type: 'heartbeat', matches: { [match]: { seq } } }),
    moved: (ply: number, move = opening[ply]) =>
      push({ type: 'event', match, seq: 11 + ply, kind: 'moved', phase: 'playing', ply, move }),
    accept: (type: Command['type'], fields = {}) =>
      push({ type: 'ok', id: take(type)?.id, ...fields }),
    refuse: (type: Command['type'], code: string, message = code) =>
      push({ type: 'error', id: take(type)?.id, code, message }),
    async cut() {
      link?.closed();
      sent.length = 0;
      await wait(250);
    },
  };
  const shown = () => {
    const snapshot = follower.snapshot.value;
    return snapshot?.moves.concat(moveAhead(snapshot, sender.pending.value) ?? []) ?? [];
  };

  connection.open();
  const stop = follower.start();
  onTestFinished(stop);
  sender.start();
  await server.welcome();
  await server.accept('watch', { snapshot: { id: match, seq: 10, phase: 'playing', moves: [] } });
  return { connection, follower, sender, server, sent, shown, stop };
}

describe('a board is never silently out of date', () => {
  test('a gap in the events is filled, and until then the page is unsure', async () => {
    const { server, follower, sent, shown } = await openMatch();
    expect(follower.inStep.value).toBe(true);
    await server.moved(1);
    expect(sent).toMatchObject([{ type: 'watch', since: 10 }]);
    await server.accept('watch', { seq: 12 });
    expect([shown(), follower.inStep.value]).toEqual([[], false]);
    await server.moved(0);
    await server.moved(1);
    expect([shown(), follower.inStep.value]).toEqual([opening.slice(0, 2), true]);
  });

  test('a heartbeat that is ahead catches up, and one that is level does not', async () => {
    const { server, sent } = await openMatch();
    await server.heartbeat(10);
    expect(sent).toEqual([]);
    await server.heartbeat(11);
    expect(sent).toMatchObject([{ type: 'watch', since: 10 }]);
  });

  test('a heartbeat that leaves out a live match renews the watch', async () => {
    const { server, sent } = await openMatch();
    await server.push({ type: 'heartbeat', matches: {} });
    expect(sent).toMatchObject([{ type: 'watch', since: 10 }]);
  });

  test('silence makes the page unsure within four seconds', async () => {
    const { follower } = await openMatch();
    await wait(4000);
    expect(follower.inStep.value).toBe(false);
  });

  test('a new socket is not trusted until the missed moves are in', async () => {
    const { server, follower, shown } = await openMatch();
    await server.cut();
    await server.welcome();
    await server.accept('watch', { seq: 11 });
    expect(follower.inStep.value).toBe(false);
    await server.moved(0);
    expect([shown(), follower.inStep.value]).toEqual([['11-15'], true]);
  });

  test('a busy server is asked again at its next heartbeat', async () => {
    const { server, follower, sent } = await openMatch();
    follower.catchUp();
    await server.refuse('watch', 'busy');
    await server.heartbeat(10);
    expect(sent).toMatchObject([{ type: 'watch', since: 10 }]);
  });

  test('a server that was restored to an earlier state is believed', async () => {
    const { server, follower, shown } = await openMatch();
    await server.moved(0);
    follower.catchUp();
    await server.refuse('watch', 'bad_command');
    await server.accept('watch', { snapshot: { seq: 10, phase: 'playing', moves: [] } });
    expect([shown(), follower.inStep.value]).toEqual([[], true]);
  });

  test('a thumbnail that goes away does not end the watch of the page', async () => {
    const { connection, server, stop } = await openMatch();
    new Follower(connection, match, { preview: true }).start()();
    expect(server.take('unwatch')).toBeUndefined();
    stop();
    expect(server.take('unwatch')).toBeDefined();
  });
});

describe('a move', () => {
  test('shows at once, and is pending until its event', async () => {
    const { server, sender, shown } = await openMatch();
    sender.play('11-15');
    sender.play('9-13');
    await server.accept('move');
    expect([shown(), sender.pending.value?.move]).toEqual([['11-15'], '11-15']);
    await server.moved(0);
    expect([shown(), sender.pending.value]).toEqual([['11-15'], null]);
    expect(server.take('move')).toBeUndefined();
  });

  test('played while the link is down is sent when it returns', async () => {
    const { server, sender, shown } = await openMatch();
    await server.cut();
    sender.play('11-15');
    await wait(2000);
    await server.welcome();
    expect(server.take('move')).toMatchObject({ match, ply: 0, move: '11-15' });
    expect(shown()).toEqual(['11-15']);
  });

  test('that is not answered, though heartbeats come, goes by a new socket', async () => {
    const { server, sender, connection } = await openMatch();
    sender.play('11-15');
    server.take('move');
    await wait(3000);
    await server.heartbeat(10);
    await wait(1000);
    expect(connection.state.value).toBe('reconnecting');
    await server.welcome();
    expect(server.take('move')).toMatchObject({ ply: 0, move: '11-15' });
  });

  test('whose answer was lost is on the board once', async () => {
    const { server, sender, shown } = await openMatch();
    sender.play('11-15');
    await server.cut();
    await server.welcome();
    await server.accept('watch', { seq: 12 });
    await server.moved(0);
    await server.moved(1);
    await server.accept('move');
    await wait(1000);
    const line = replay({ start: rules('english').position(), moves: [] }, shown());
    expect(positionAt(line, line.moves.length).fen).toBe(
      'B:W19,21,22,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,12,15',
    );
    expect(server.take('move')).toBeUndefined();
  });

  test.each(['busy', 'rate_limited', 'storage_failed', 'outcome_unknown'])(
    'is sent again after %s',
    async (code) => {
      const { server, sender } = await openMatch();
      sender.play('11-15');
      await server.refuse('move', code);
      await wait(500);
      expect(server.take('move')).toMatchObject({ ply: 0, move: '11-15' });
    },
  );

  test('that is refused goes back with the reason', async () => {
    const { server, sender, shown } = await openMatch();
    sender.play('11-15');
    await server.refuse('move', 'not_your_turn', 'It is not your turn.');
    expect(shown()).toEqual([]);
    expect(sender.refusal.value).toBe('Your move went back. It is not your turn.');
    await wait(6000);
    expect(sender.refusal.value).toBeNull();
  });

  test('gives way to the one that another tab played first', async () => {
    const { server, sender, shown } = await openMatch();
    sender.play('11-15');
    await server.moved(0, '9-13');
    expect(shown()).toEqual(['9-13']);
  });

  test('goes back if the flag falls before it arrives', async () => {
    const { server, sender, shown } = await openMatch();
    sender.play('11-15');
    await server.push({ type: 'event', match, seq: 11, kind: 'finished', phase: 'finished' });
    expect(shown()).toEqual([]);
    expect(sender.refusal.value).toMatch(/ended before/);
  });
});
