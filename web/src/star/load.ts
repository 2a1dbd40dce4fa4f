// Fetches the rules of Chinese Checkers once, when the first star needs them.
import address from '../../generated/chinese.wasm?url';
import { moduleHook } from '../rules/moduleHook';
import { openStarRules } from './rules';

export const useStarRules = moduleHook(address, openStarRules);
