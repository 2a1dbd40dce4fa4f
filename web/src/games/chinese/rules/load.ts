// Fetches the rules of Chinese Checkers once, when the first board needs them.
import address from '../../../../generated/chinese.wasm?url';
import { fetchModule } from '../../../shared/loading/build';
import { openChineseRules } from './rules';

export const chineseRules = async () => openChineseRules(await fetchModule(address));
