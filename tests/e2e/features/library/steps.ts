// A small archive, and putting one into a site's library.
import type { Page } from 'playwright-core';
import type { Got } from '../../../../web/src/shared/api/types';
import type { Client } from '../../harness';
import { fetchAloud } from '../../harness/traffic';

export function pdn(
  black: string,
  white: string,
  date: string,
  moves: string,
  event = 'Club cup',
) {
  const result = moves.split(' ').at(-1) ?? '*';
  const tags = { Event: event, Date: date, Black: black, White: white, Result: result };
  const heading = Object.entries(tags).map(([name, value]) => `[${name} "${value}"]\n`);
  return `${heading.join('')}[GameType "21"]\n\n${moves}\n\n`;
}

/**
 * Black moves first, and `1-0` is Black's win. The first two games reach one position by two ways,
 * and the last has an illegal move.
 */
export const archive = [
  pdn('Ada', 'Zoë', '1954.07.09', '1. 11-15 23-19 2. 9-14 22-17 1-0'),
  pdn('Zoë', 'Bea', '1954.??.??', '1. 9-14 23-19 2. 11-15 27-23 0-1'),
  pdn('Bea', 'Ada', '1961.03.??', '1. 11-15 22-18 2. 15x22 25x18 1/2-1/2', 'Open'),
  pdn('Cy', '?', '????.??.??', '1. 12-16 24-20 *', '?'),
  pdn('Ada', 'Cy', '1962.??.??', '1. 11-15 23-14 1-0'),
].join('');

export async function importGames(admin: Client, games: string, query = 'name=club.pdn') {
  const response = await fetchAloud(`${admin.url}/api/v1/admin/imports?${query}`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${admin.token ?? ''}`, 'Content-Type': 'text/plain' },
    body: games,
  });
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as Got<'/admin/imports', 'post'>;
}

export async function openExplorer(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'Opening explorer' }).click();
  await page.getByRole('region', { name: 'Opening explorer' }).waitFor();
}
