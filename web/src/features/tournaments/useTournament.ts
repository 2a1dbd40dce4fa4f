// A tournament that keeps itself up to date.
import { useEffect, useState } from 'preact/hooks';
import { connection, isPassing, type Paging } from '../../shared/api';
import { player } from '../../shared/session';
import type { Load } from '../../shared/ui';
import { api, type Tournament } from './api';
import { useLiveLoad } from './useLiveLoad';

/** What a part of the page is drawn from. */
export interface Live {
  tournament: Tournament;
  /** For after a change of one's own, which the server may push only later. */
  reload: () => void;
}

/** A socket has one watch for a tournament, and a new page may come before the old one has gone. */
const watchers = new Map<string, number>();

function watch(tournament: string, onSeq: (seq: number) => void): () => void {
  let hasFailed = false;
  const ask = () => {
    hasFailed = false;
    connection.send({ type: 'watch', tournament }).then(
      ({ snapshot }) => onSeq(snapshot.seq),
      (error: unknown) => (hasFailed = isPassing(error)),
    );
  };
  const stops = [
    connection.on('welcome', ask),
    connection.on('heartbeat', () => hasFailed && ask()),
    connection.on('tournament', (push) => push.tournament === tournament && onSeq(push.seq)),
  ];
  watchers.set(tournament, (watchers.get(tournament) ?? 0) + 1);
  ask();
  return () => {
    for (const stop of stops) stop();
    const left = (watchers.get(tournament) ?? 1) - 1;
    watchers.set(tournament, left);
    if (left === 0) connection.send({ type: 'unwatch', tournament }).catch(() => undefined);
  };
}

/** The latest `seq` that the server has named. A hidden tab takes note of it when it comes back. */
function useSeq(id: string): number {
  const [seq, setSeq] = useState(0);
  useEffect(() => {
    let heard = 0;
    const note = () => !document.hidden && setSeq(heard);
    const stop = watch(id, (latest) => {
      heard = latest;
      note();
    });
    document.addEventListener('visibilitychange', note);
    return () => {
      document.removeEventListener('visibilitychange', note);
      stop();
    };
  }, [id]);
  return seq;
}

export function useTournament(id: string, paging: Paging): Load<Tournament> {
  const viewer = [player.value?.id, player.value?.guest];
  return useLiveLoad(() => api.read(id, paging), [id, paging, viewer], useSeq(id));
}
