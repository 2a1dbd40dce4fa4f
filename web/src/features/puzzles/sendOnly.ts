// An entry of its own, since fetching `results.ts` by name would add a helper to the first download.
export { sendResults } from './results';
