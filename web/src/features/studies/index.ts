import { lazyPage } from '../../shared/navigation/lazyPage';

export const StudiesPage = lazyPage(async () => (await import('./StudiesPage')).StudiesPage);
export const StudyPage = lazyPage(async () => (await import('./StudyPage')).StudyPage);
