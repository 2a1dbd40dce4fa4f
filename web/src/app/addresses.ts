// The addresses of pages that take a value.
import type { BoardId } from '../api';

export const addresses = {
  match: (id: string) => `/match/${encodeURIComponent(id)}`,
  profile: (id: number) => `/players/${id}`,
  leaderboard: (board: BoardId) =>
    board === 'overall' ? '/leaderboard' : `/leaderboard/${board}`,
  /** A sign-in page that leads back to `next` afterwards. */
  signIn: (next: string) => withNext('/sign-in', next),
  signUp: (next: string) => withNext('/sign-up', next),
  recover: (next: string) => withNext('/recover', next),
};

function withNext(page: string, next: string): string {
  return next === '/' ? page : `${page}?next=${encodeURIComponent(next)}`;
}

/** `next` comes from a link that anyone may have made, so it must stay on this site. */
export function safeNext(next: string | undefined): string {
  return next !== undefined && /^(\/[\w-]+)+(\?[\w=&-]*)?$/.test(next) ? next : '/';
}
