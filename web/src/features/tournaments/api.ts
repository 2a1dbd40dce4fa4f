// The routes of tournaments, and their objects.
import type { Got, Paging, Sent, Values } from '../../shared/api';
import { get, write } from '../../shared/api/http';

export type Tournament = Got<'/tournaments/{id}'>;
export type Summary = Got<'/tournaments'>['tournaments'][number];
export type Standing = Tournament['standings'][number];
export type Me = NonNullable<Tournament['me']>;
export type Cell = Standing['results'][number];
export type Board = Tournament['boards'][number];
export type Result = NonNullable<Board['result']>;
export type Terms = Sent<'/tournaments', 'post'>;

export const api = {
  list: (query: Values<'/tournaments'>) => get('/tournaments', query),
  create: (terms: Terms) => write('post', '/tournaments', null, terms),
  /** Without `paging`, with all its standings. */
  read: (id: string, paging?: Paging) => get('/tournaments/{id}', { id, ...paging }),
  boards: (id: string, round: number | undefined, paging: Paging) =>
    get('/tournaments/{id}/boards', { id, round, ...paging }),

  join: (id: string) => write('post', '/tournaments/{id}/players', id),
  takeOut: (id: string, player: number) =>
    write('delete', '/tournaments/{id}/players/{player}', [id, player]),
  askForBye: (id: string, round: number, isOn: boolean) =>
    write(isOn ? 'put' : 'delete', '/tournaments/{id}/byes/{round}', [id, round]),

  start: (id: string) => write('post', '/tournaments/{id}/start', id),
  hold: (id: string, isOn: boolean) =>
    write(isOn ? 'put' : 'delete', '/tournaments/{id}/hold', id),
  startRound: (id: string, round: number) =>
    write('post', '/tournaments/{id}/rounds', id, { round }),
  finish: (id: string) => write('post', '/tournaments/{id}/finish', id),
  cancel: (id: string) => write('post', '/tournaments/{id}/cancel', id),
  correct: (id: string, board: number, result: Result) =>
    write('put', '/tournaments/{id}/boards/{number}/result', [id, board], { result }),
};

export const downloadAddress = (id: string, file: string) =>
  `/api/v1/tournaments/${encodeURIComponent(id)}/${file}`;

export const isOver = ({ phase }: Summary) => phase === 'finished' || phase === 'cancelled';

/** Whether games are still to be paired. */
export const goesOn = (tournament: Tournament) => !isOver(tournament) && !tournament.ending;

/** Whether entry is open. `may_join` is also false for someone who has yet to join its club. */
export function takesPlayers(tournament: Tournament): boolean {
  const { phase, format, round, rounds } = tournament;
  if (phase === 'waiting') return true;
  return goesOn(tournament) && format !== 'round_robin' && round !== rounds;
}
