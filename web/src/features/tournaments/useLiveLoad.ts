import { useEffect, useRef, useState } from 'preact/hooks';
import { useLoad, type Load } from '../../shared/ui';

/** For what no `seq` counts, such as a player's new name. */
const refreshEveryMs = 30_000;

/**
 * Data that is fetched again when a tournament's `seq` moves on. Each fetch waits for the one
 * before, so that on a slow link a busy tournament can't overtake every answer.
 */
export function useLiveLoad<Data extends object>(
  fetchData: () => Promise<Data>,
  inputs: unknown[],
  seq: number,
): Load<Data> {
  const [underWay, setUnderWay] = useState(0);
  const handled = useRef(seq);
  const counted = () => {
    setUnderWay((count) => count + 1);
    return fetchData().finally(() => setUnderWay((count) => count - 1));
  };
  const load = useLoad(counted, inputs, { keep: true, everyMs: refreshEveryMs });
  useEffect(() => {
    if (underWay > 0 || handled.current === seq) return;
    handled.current = seq;
    const isCurrent = load.data && 'seq' in load.data && Number(load.data.seq) >= seq;
    if (!isCurrent) load.retry();
  }, [seq, underWay]);
  return load;
}
