import { later } from '../../shared/loading/Later';

export const Viewer = later(async () => (await import('./Viewer')).Viewer);
