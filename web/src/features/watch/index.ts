import { lazyPage } from '../../shared/navigation/lazyPage';

export { LiveMatches, useLiveMatches } from './LiveMatches';
export { LivePicture } from './LivePicture';

export const WatchPage = lazyPage(async () => (await import('./WatchPage')).WatchPage);
