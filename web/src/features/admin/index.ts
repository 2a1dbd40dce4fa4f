import { lazyPage } from '../../shared/navigation/lazyPage';

export const AdminPage = lazyPage(async () => (await import('./AdminPage')).AdminPage);
