// Fetches the rules once, when the first board needs them.
import address from '../../../../generated/rules.wasm?url';
import { load, useLazy } from '../../../shared/loading/lazy';
import { fetchModule } from '../../../shared/loading/build';
import { instantiate } from './module';
import { rulesFrom } from './variant';

const fetchRules = async () => rulesFrom(await instantiate(await fetchModule(address)));

export const loadVariant = async (id: string) => (await load(fetchRules))(id);

export function useRules() {
  const { value, failed } = useLazy(fetchRules);
  return { rules: value ?? null, failed };
}
