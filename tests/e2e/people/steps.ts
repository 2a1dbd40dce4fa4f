// What the tests about people share.
import { expect } from 'vitest';
import type { Got, Letter } from '../../../web/src/shared/api/types';
import { account, type Client, type Server } from '../harness';
import { crownhead } from '../harness/operator';

export const idOf = async (client: Client) => (await client.me()).id;

export const refused = (attempt: Promise<unknown>, code: string) =>
  expect(attempt).rejects.toMatchObject({ code });

/** A new account, to which the operator gives a role. */
export async function staff(server: Server, name: string, role = 'moderator'): Promise<Client> {
  const client = await account(server, name);
  expect(crownhead('account', 'role', name, role, server.place).status).toBe(0);
  return client;
}

export async function act(moderator: Client, player: number, action: string, more = {}) {
  const body = { action, why: `To ${action}.`, ...more };
  const route = `/admin/players/${player}/actions`;
  return moderator.request<Got<'/admin/players/{id}/actions', 'post'>>('POST', route, body);
}

export const lettersOf = async (client: Client) =>
  (await client.get<{ letters: Letter[] }>('/me/inbox')).letters;

export const chatOf = async (client: Client, match: string) =>
  (await client.get<Got<'/matches/{id}/chat'>>(`/matches/${match}/chat`)).lines.map(
    ({ text }) => text,
  );

export const namesAt = async (client: Client, path: string) =>
  (await client.get<Got<'/players'>>(path)).players.map(({ name }) => name);
