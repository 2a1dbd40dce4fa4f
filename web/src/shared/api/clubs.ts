// The routes of clubs.
import { get, write } from './http';
import type { GameId, Got, Sent, Values } from './types';

export type Club = Got<'/clubs/{id}'>;
export type ClubText = Sent<'/clubs', 'post'>;
export type ClubPerson = Club['people'][number];
export type ClubRank = ClubPerson['rank'];

export const clubs = {
  list: (query: Values<'/clubs'>) => get('/clubs', query),
  create: (text: ClubText) => write('post', '/clubs', null, text),
  read: (id: string) => get('/clubs/{id}', { id }),
  edit: (id: string, text: ClubText) => write('put', '/clubs/{id}', id, text),
  delete: (id: string) => write('delete', '/clubs/{id}', id),
  join: (id: string, invitation?: string) =>
    write('post', '/clubs/{id}/members', id, { invitation }),
  setRank: (id: string, player: number, rank: ClubRank) =>
    write('put', '/clubs/{id}/members/{player}', [id, player], { rank }),
  remove: (id: string, player: number) =>
    write('delete', '/clubs/{id}/members/{player}', [id, player]),
  renewInvitation: (id: string) => write('post', '/clubs/{id}/invitation', id),
  ladder: (id: string, game?: GameId) => get('/clubs/{id}/ladder', { id, game }),
};
