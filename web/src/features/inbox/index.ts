import { later } from '../../shared/loading/Later';
import { lazyPage } from '../../shared/navigation/lazyPage';

export const ChallengeBanner = later(async () => (await import('./Challenged')).ChallengeBanner);
export const InboxPage = lazyPage(async () => (await import('./InboxPage')).InboxPage);
