import { later } from '../../shared/loading/Later';

export { NotifyOffer } from './Notifications';
export { Notes } from './Notes';
export { SlowSettings } from './SlowSettings';
export { addPlanLine, Plan } from './Plan';

export const SlowGamesCard = later(async () => (await import('./SlowGamesCard')).SlowGamesCard);
