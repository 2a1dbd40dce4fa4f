// Studies as a program uses them.
import { expect, test } from 'vitest';
import type { Got } from '../../../web/src/shared/api/types';
import { account, type Client, guest, password, startServer, visitor } from '../harness';
import { act, idOf, lettersOf, refused, staff } from '../people/steps';

type Study = Got<'/studies/{id}'>;
type Chapter = Got<'/studies/{id}/chapters/{chapter}'>;

const make = (owner: Client, more = {}) =>
  owner.request<Study>('POST', '/studies', { name: 'Shots', ...more });

const put = (owner: Client, { id }: Study, chapter: string, more = {}) =>
  owner.request<Chapter>('PUT', `/studies/${id}/chapters/${chapter}`, {
    name: 'One',
    game: 'english',
    record: '1. 11-15 *',
    revision: 0,
    ...more,
  });

const show = (owner: Client, { id }: Study, visibility: string) =>
  owner.request('PATCH', `/studies/${id}`, { visibility });

const listed = async (reader: Client, query = '') =>
  (await reader.get<Got<'/studies'>>(`/studies?${query}`)).studies.map(({ name }) => name);

test('a study is private until it is shared, and only its owner changes it', async () => {
  const server = await startServer();
  const [coach, pupil, stranger] = [
    await account(server, 'Coach'),
    await account(server, 'Pupil'),
    await visitor(server),
  ];
  await refused(make(await guest(server)), 'account_required');
  const study = await make(coach, { name: 'Études', key: 'k' });
  expect((await make(coach, { key: 'k' })).id).toBe(study.id);
  await put(coach, study, 'aaaa');
  for (const ending of ['', '.pdn', '/chapters/aaaa']) {
    await refused(pupil.get(`/studies/${study.id}${ending}`), 'unknown_study');
  }
  await refused((await staff(server, 'Warden')).get(`/studies/${study.id}`), 'unknown_study');

  await show(coach, study, 'link');
  expect(await stranger.get(`/studies/${study.id}`)).toMatchObject({ is_own: false });
  expect(await listed(stranger)).toEqual([]);
  await refused(put(pupil, study, 'bbbb'), 'forbidden');
  await refused(pupil.request('DELETE', `/studies/${study.id}`), 'forbidden');
  await show(coach, study, 'public');
  expect(await listed(stranger, 'q=ETUD')).toEqual(['Études']);

  const { studies } = await coach.get<Got<'/me/export'>>('/me/export');
  expect(studies).toMatchObject([{ chapters: [{ record: '1. 11-15 *' }] }]);
  await coach.request('DELETE', '/me', { password });
  await refused(stranger.get(`/studies/${study.id}`), 'unknown_study');
});

test('of two edits from one revision only one is kept, and a resend is no conflict', async () => {
  const coach = await account(await startServer(), 'Coach');
  const study = await make(coach);
  await Promise.all([put(coach, study, 'aaaa'), put(coach, study, 'aaaa')]);
  const edits = ['1. 9-13 *', '1. 9-14 *'].map((record) => ({ record, revision: 1 }));
  const outcomes = await Promise.allSettled(edits.map((edit) => put(coach, study, 'aaaa', edit)));
  const kept = outcomes.findIndex(({ status }) => status === 'fulfilled');
  expect(outcomes[1 - kept]).toMatchObject({ reason: { code: 'changed_elsewhere' } });
  expect(await put(coach, study, 'aaaa', edits[kept])).toMatchObject({
    ...edits[kept],
    revision: 2,
  });

  const path = `/studies/${study.id}/chapters/aaaa`;
  await refused(coach.request('DELETE', `${path}?revision=1`), 'changed_elsewhere');
  await coach.request('DELETE', `${path}?revision=2`);
  await refused(put(coach, study, 'aaaa', { revision: 2 }), 'unknown_chapter');
  await put(coach, study, 'aaaa');
  await refused(put(coach, study, 'aaaa', edits[0]), 'changed_elsewhere');
});

test('a chapter is one legal game within the limits, and its file keeps the drawings', async () => {
  const server = await startServer();
  const coach = await account(server, 'Coach');
  const study = await make(coach, { visibility: 'link' });
  for (const record of ['', '1. 11-19 *', '1. 11-15 *\n\n1. 9-13 *', '[GameType "20"] *']) {
    await refused(put(coach, study, 'aaaa', { record }), 'bad_record');
  }
  const long = (bytes: number) => ({ record: `{${'a'.repeat(bytes - 13)}} 1. 11-15 *` });
  await refused(put(coach, study, 'aaaa', long(200 * 1024 + 1)), 'too_large');
  await put(coach, study, 'aaaa', long(200 * 1024));
  const record = '1. e4 {[%cal Gg1f3] Develop.} (1. d4) *';
  for (let count = 1; count < 64; count++) {
    await put(coach, study, `chapter${count}`, { game: 'chess', name: `"${count}"`, record });
  }
  await refused(put(coach, study, 'more'), 'too_many');

  const file = await (await fetch(`${server.url}/api/v1/studies/${study.id}.pgn`)).text();
  expect(file.match(/\[%cal Gg1f3\]/g)).toHaveLength(63);
  expect(file).toContain('[ChapterName "\\"63\\""]');
});

test('a reported study can be read and hidden by a moderator, even once it is private', async () => {
  const server = await startServer();
  const [coach, reader] = [await account(server, 'Coach'), await guest(server)];
  const warden = await staff(server, 'Warden');
  const study = await make(coach);
  await put(coach, study, 'aaaa');
  const report = { player: await idOf(coach), reason: 'Rude.', study: study.id };
  await refused(reader.request('POST', '/reports', report), 'unknown_study');
  await show(coach, study, 'public');
  await reader.request('POST', '/reports', report);

  await act(warden, report.player, 'mute', { duration_ms: 60_000 });
  await refused(put(coach, study, 'bbbb'), 'muted');
  await show(coach, study, 'private');
  expect(await warden.get('/admin/reports')).toMatchObject({
    reports: [{ study: { id: study.id, name: 'Shots' } }],
  });
  await warden.get(`/studies/${study.id}/chapters/aaaa`);
  await warden.request('POST', `/admin/studies/${study.id}/hide`, { why: 'Rude.' });
  await show(coach, study, 'link');
  await refused(reader.get(`/studies/${study.id}`), 'unknown_study');
  expect(await coach.get(`/studies/${study.id}`)).toMatchObject({ is_hidden: true });
  expect(await lettersOf(coach)).toContainEqual(expect.objectContaining({ kind: 'study_hidden' }));
});

test('a chapter’s file keeps its house rules, and names Dameo', async () => {
  const server = await startServer();
  const coach = await account(server, 'Coach');
  const study = await make(coach, { visibility: 'link' });
  const tag = '[HouseRules "optional_capture"]';
  await put(coach, study, 'aaaa', { record: `${tag} 1. 11-15 22-18 2. 9-13 *` });
  await put(coach, study, 'bbbb', { game: 'dameo', record: '1. d1-d4 *' });
  const file = await (await fetch(`${server.url}/api/v1/studies/${study.id}.pdn`)).text();
  expect(file).toContain(`${tag}\n\n1. 11-15 22-18 2. 9-13 *`);
  expect(file).toContain('[Variant "Dameo"]\n\n1. d1-d4 *');
});
