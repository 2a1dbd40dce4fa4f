// The part of the tour that is about studies.
import { expect } from 'vitest';
import type { Got } from '../../../web/src/shared/api/types';
import { account, startServer } from '../harness';
import { fetchAloud } from '../harness/traffic';
import { idOf, refused, staff } from '../people/steps';

const chapters = {
  shot: { game: 'english', record: '1. 11-15 {[%cal G2218]} *', exercise: true, side: 'first' },
  open: { game: 'chess', record: '1. e4 e5 *', exercise: false, side: 'second' },
};

export async function tourStudies(): Promise<void> {
  const server = await startServer();
  const [coach, mo] = [await account(server, 'Coach'), await staff(server, 'Mo')];
  const made = { name: 'Openings', visibility: 'private', key: 'first' };
  const { id } = await coach.request<Got<'/studies/{id}'>>('POST', '/studies', made);
  const study = `/studies/${id}`;
  for (const [name, chapter] of Object.entries(chapters)) {
    await coach.request('PUT', `${study}/chapters/${name}`, { name, ...chapter, revision: 0 });
  }
  await refused(mo.get(study), 'unknown_study');
  await coach.request('PATCH', study, {
    name: 'Traps',
    visibility: 'link',
    order: ['open', 'shot'],
  });
  await refused(mo.request('DELETE', study), 'forbidden');
  await coach.request('PATCH', study, { visibility: 'public' });
  const owner = await idOf(coach);
  expect(await mo.get(`/studies?q=trap&owner=${owner}`)).toMatchObject({ studies: [{ id }] });
  for (const path of [study, `${study}/chapters/shot`, '/me/studies', '/me/export']) {
    await coach.get(path);
  }
  for (const [ending, move] of Object.entries({ pdn: '11-15', pgn: 'e4' })) {
    const file = await fetchAloud(`${server.url}/api/v1${study}.${ending}`);
    expect(await file.text()).toContain(move);
  }

  await mo.request('POST', '/reports', { player: owner, reason: 'Rude.', study: id });
  await mo.get('/admin/reports');
  await mo.request('POST', `/admin${study}/hide`, { why: 'Rude.' });
  await mo.get('/admin/log');
  await coach.get('/me/inbox');
  await coach.request('DELETE', `${study}/chapters/open?revision=1`);
  await refused(coach.get(`${study}/chapters/open`), 'unknown_chapter');
  await coach.request('DELETE', study);
}
