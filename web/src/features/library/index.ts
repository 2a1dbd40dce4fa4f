import { lazyPage } from '../../shared/navigation/lazyPage';

export { GameRow } from './GameRow';

export const LibraryPage = lazyPage(async () => (await import('./LibraryPage')).LibraryPage);
