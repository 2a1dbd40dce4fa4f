import { lazyPage } from '../../shared/navigation/lazyPage';

export const ClubPage = lazyPage(async () => (await import('./ClubPage')).ClubPage);
export const ClubsPage = lazyPage(async () => (await import('./ClubsPage')).ClubsPage);
