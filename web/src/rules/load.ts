// Fetches the rules once, when the first board needs them.
import { useEffect, useState } from 'preact/hooks';
import address from '../../generated/rules.wasm?url';
import { instantiate } from './module';
import { rulesFrom, type Rules } from './variant';

const retryMs = 3000;
let loading: Promise<Rules> | null = null;
let loaded: Rules | null = null;

async function fetchRules(): Promise<Rules> {
  try {
    const response = await fetch(address);
    loaded = rulesFrom(await instantiate(await response.arrayBuffer()));
    return loaded;
  } catch (error) {
    loading = null;
    throw error;
  }
}

/** `rules` is null until they have arrived. After a failure the hook keeps trying. */
export function useRules(): { rules: Rules | null; failed: boolean } {
  const [rules, setRules] = useState(() => loaded);
  const [failures, setFailures] = useState(0);

  useEffect(() => {
    const load = () => {
      (loading ??= fetchRules()).then(
        (arrived) => setRules(() => arrived),
        () => setFailures(failures + 1),
      );
    };
    const timer = setTimeout(load, failures === 0 ? 0 : retryMs);
    return () => clearTimeout(timer);
  }, [failures]);

  return { rules, failed: rules === null && failures > 0 };
}
