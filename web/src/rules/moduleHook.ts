// A WebAssembly module of rules, fetched once, when the first component needs it.
import { useEffect, useState } from 'preact/hooks';
import { reloadIfOutdated } from '../offline/build';

const retryMs = 3000;

/** The hook's `rules` is null until they have arrived. After a failure it keeps trying. */
export function moduleHook<Rules>(address: string, open: (bytes: BufferSource) => Promise<Rules>) {
  let loading: Promise<Rules> | null = null;
  let loaded: Rules | null = null;

  async function fetchRules(): Promise<Rules> {
    try {
      const response = await fetch(address);
      if (response.status === 404) void reloadIfOutdated();
      loaded = await open(await response.arrayBuffer());
      return loaded;
    } catch (error) {
      loading = null;
      throw error;
    }
  }

  const preload = () => (loading ??= fetchRules());

  function useModule(): { rules: Rules | null; failed: boolean } {
    const [rules, setRules] = useState<Rules | null>(() => loaded);
    const [failures, setFailures] = useState(0);

    useEffect(() => {
      const load = () => {
        preload().then(
          (arrived) => setRules(() => arrived),
          () => setFailures(failures + 1),
        );
      };
      const timer = setTimeout(load, failures === 0 ? 0 : retryMs);
      return () => clearTimeout(timer);
    }, [failures]);

    return { rules, failed: rules === null && failures > 0 };
  }

  return Object.assign(useModule, { preload });
}
