// The routes of studies.
import { get, write } from './http';
import type { Got, Sent, Values } from './types';

const chapterRoute = '/studies/{id}/chapters/{chapter}';

export type Study = Got<'/studies/{id}'>;
export type StudySummary = Got<'/me/studies'>['studies'][number];
export type StudyChange = Sent<'/studies/{id}', 'patch'>;
export type Chapter = Got<typeof chapterRoute>;
export type ChapterContent = Required<Omit<Sent<typeof chapterRoute, 'put'>, 'revision'>>;

/** The server's, for saying them before it has to. */
export const studyLimits = { studies: 200, chapters: 64, kilobytes: 200, megabytes: 20, name: 80 };

export const studies = {
  list: (query: Values<'/studies'>) => get('/studies', query),
  own: () => get('/me/studies'),
  create: (name: string, key: string) => write('post', '/studies', null, { name, key }),
  read: (id: string) => get('/studies/{id}', { id }),
  change: (id: string, change: StudyChange) => write('patch', '/studies/{id}', id, change),
  delete: (id: string) => write('delete', '/studies/{id}', id),
  chapter: (id: string, chapter: string) => get(chapterRoute, { id, chapter }),
  saveChapter: (id: string, chapter: string, content: ChapterContent, revision: number) =>
    write('put', chapterRoute, [id, chapter], { ...content, revision }),
  deleteChapter(id: string, chapter: string, revision: number) {
    const route = `${chapterRoute}?revision={revision}` as typeof chapterRoute;
    return write('delete', route, [id, chapter, revision]);
  },
};

/** For a link with `download`. */
export const studyFile = (id: string, ending: string) =>
  `/api/v1/studies/${encodeURIComponent(id)}.${ending}`;
