// The routes for dealing with other players.
import { get, write } from './http';
import type { Paging, Sent } from './types';

export const people = {
  search: (q: string) => get('/players', { q }),
  standing: (id: number) => get('/players/{id}/standing', { id }),
  following: () => get('/me/following'),
  blocks: () => get('/me/blocks'),
  follow: (id: number, isOn: boolean) => write(isOn ? 'put' : 'delete', '/me/following/{id}', id),
  block: (id: number, isOn: boolean) => write(isOn ? 'put' : 'delete', '/me/blocks/{id}', id),
  report: (body: Sent<'/reports', 'post'>) => write('post', '/reports', null, body),
  letters: (paging: Paging) => get('/me/inbox', paging),
  markRead: (body: Sent<'/me/inbox/read', 'post'>) => write('post', '/me/inbox/read', null, body),
  chat: (id: string) => get('/matches/{id}/chat', { id }),
};
