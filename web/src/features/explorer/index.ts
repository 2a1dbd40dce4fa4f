import { later } from '../../shared/loading/Later';

export const Explorer = later(async () => (await import('./Explorer')).Explorer);
