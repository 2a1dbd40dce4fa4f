import { lazyPage } from '../../shared/navigation/lazyPage';

export { OwnPage } from './PlayerHead';

export const GamesPage = lazyPage(async () => (await import('./GamesPage')).GamesPage);
export const ProfilePage = lazyPage(async () => (await import('./ProfilePage')).ProfilePage);
