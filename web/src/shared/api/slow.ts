// The routes for slow matches, and for being told of them.
import { get, write } from './http';
import type { Sent } from './types';

export const slow = {
  plan: (id: string) => get('/me/matches/{id}/plan', { id }),
  notes: (id: string) => get('/me/matches/{id}/notes', { id }),
  saveNotes: (id: string, notes: Sent<'/me/matches/{id}/notes', 'put'>) =>
    write('put', '/me/matches/{id}/notes', id, notes),
  holiday: () => get('/me/holiday'),
  beginHoliday: (days: number) => write('put', '/me/holiday', null, { days }),
  endHoliday: () => write('delete', '/me/holiday', null),
  push: () => get('/me/push'),
  subscribe: (to: Sent<'/me/push', 'put'>) => write('put', '/me/push', null, to),
  unsubscribe: () => write('delete', '/me/push', null),
};
