import { later } from '../../shared/loading/Later';
import { lazyPage } from '../../shared/navigation/lazyPage';

export { followOutbox } from './followOutbox';

export const DailyPuzzleCard = later(async () => (await import('./DailyCard')).DailyCard);
export const PuzzlesPage = lazyPage(async () => (await import('./PuzzlesPage')).PuzzlesPage);
