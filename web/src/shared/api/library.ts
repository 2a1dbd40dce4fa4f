// The routes of the library and the explorer.
import { get } from './http';
import type { Got, Values } from './types';

export type LibrarySearch = Values<'/library'>;
export type LibraryGame = Got<'/library'>['games'][number];
export type Explored = Got<'/explorer/{game}'>;
export type ExploredMove = Explored['moves'][number];

export const library = {
  search: (query: LibrarySearch) => get('/library', query),
  sizes: () => get('/library/sizes'),
  explore: (query: Values<'/explorer/{game}'>) => get('/explorer/{game}', query),
};
