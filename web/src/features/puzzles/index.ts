import { later } from '../../shared/loading/Later';
import { lazyPage } from '../../shared/navigation/lazyPage';

export { Help } from './Actions';
export { followOutbox } from './followOutbox';
export { Solving } from './Solving';
export type { Task } from './task';
export { useSolver } from './useSolver';

export const DailyPuzzleCard = later(async () => (await import('./DailyCard')).DailyCard);
export const PuzzlesPage = lazyPage(async () => (await import('./PuzzlesPage')).PuzzlesPage);
