// Data that a component fetches: when its inputs change, after a passing failure, now and then.
import { useEffect, useState } from 'preact/hooks';
import { connection, isPassing } from '../api';

const firstRetryMs = 1000;
const longestRetryMs = 15_000;

export interface Load<Data> {
  data: Data | undefined;
  /** Set only while there is no data to show. */
  error: unknown;
  retry: () => void;
}

interface LoadOptions {
  /** Fetches again this often, while the tab is visible. */
  everyMs?: number;
  /** Shows the data of the last inputs until the new data is here, as when turning a page. */
  keep?: boolean;
}

interface Outcome<Data> {
  key: string;
  data?: Data;
  error?: unknown;
}

export function useLoad<Data>(
  fetchData: () => Promise<Data>,
  inputs: unknown[],
  { everyMs, keep = false }: LoadOptions = {},
): Load<Data> {
  const key = JSON.stringify(inputs);
  const [outcome, setOutcome] = useState<Outcome<Data>>({ key });
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    let latest = 0;
    let retryMs = firstRetryMs;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const refresh = () => {
      clearTimeout(timer);
      const mine = ++latest;
      fetchData().then(
        (data) => {
          if (mine === latest) setOutcome({ key, data });
        },
        (error: unknown) => {
          if (mine !== latest) return;
          setOutcome((last) => (last.key === key && last.data ? last : { key, error }));
          if (!isPassing(error) || connection.state.peek() === 'reconnecting') return;
          timer = setTimeout(refresh, retryMs);
          retryMs = Math.min(2 * retryMs, longestRetryMs);
        },
      );
    };
    refresh();
    const stopRefreshing = whenStale(refresh, everyMs);
    return () => {
      latest = NaN;
      clearTimeout(timer);
      stopRefreshing();
    };
  }, [key, attempt]);

  return {
    data: keep || outcome.key === key ? outcome.data : undefined,
    error: outcome.key === key ? outcome.error : undefined,
    retry() {
      setOutcome((last) => ({ ...last, error: undefined }));
      setAttempt((last) => last + 1);
    },
  };
}

function whenStale(refresh: () => void, everyMs?: number): () => void {
  let wasCutOff = false;
  const unsubscribe = connection.state.subscribe((state) => {
    if (state === 'open' && wasCutOff) refresh();
    wasCutOff = state === 'reconnecting';
  });
  const poll = () => {
    if (!document.hidden && connection.state.peek() === 'open') refresh();
  };
  const timer = everyMs === undefined ? undefined : setInterval(poll, everyMs);
  return () => {
    unsubscribe();
    clearInterval(timer);
  };
}
