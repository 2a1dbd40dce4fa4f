// What an address under /embed shows. It fetches the rules of that one game alone.
import { gameName } from '../../games';
import { ApiError } from '../../shared/api';
import { studies, type Study } from '../../shared/api/studies';
import type { Variant } from '../../shared/game/analysis';
import { load } from '../../shared/loading/lazy';
import { addresses } from '../../shared/navigation/addresses';
import { RulesError, unlessRefused } from '../../shared/wasm/exchange';
import {
  analysedGames,
  bottomOf,
  gameIn,
  linkedIn,
  newRecords,
  plyIn,
  recordInLibrary,
  recordOfMatch,
  studyFrom,
  titleOf,
  Tree,
  withRulesIn,
  workOn,
  type Fetched,
  type Query,
  type Work,
} from '../analysis';
import text from './viewer.en.json';

export interface Shown {
  work: Work;
  title: string;
  /** The same on the site itself. */
  page: string;
  /** Its moves and drawings are left out, and the site sets it as an exercise. */
  isExercise?: boolean;
  chapter?: { id: string; study: Study };
}

/** It is shown as the server's refusals are. */
const refusal = (words: string) => new ApiError('not_found', words);

async function variantOf(game: string): Promise<Variant> {
  const name = gameIn(game);
  const rules = analysedGames.find(({ id, alias }) => id === name || alias === name)?.analysis;
  if (!rules) throw refusal(text.noBoard);
  return load(rules);
}

async function read({ game, record }: Fetched, side?: string): Promise<Work> {
  const [variant, records] = await Promise.all([variantOf(game), newRecords()]);
  return workOn(records.read(record, game), (name) => withRulesIn(name, variant), side);
}

/** A FEN's form tells chess from draughts, and its squares tell the board. */
async function gameOfFen(fen: string): Promise<string> {
  const records = await newRecords();
  const game = unlessRefused(() => {
    records.load(fen, 'english', 'guess');
    return records.list()[0]?.game;
  });
  if (!game) throw refusal(text.nothingNamed);
  return game;
}

async function linked(query: Query, game: string): Promise<Work> {
  const variant = await variantOf(game);
  const rules = (name: string) => withRulesIn(name, variant);
  try {
    return workOn(studyFrom(rules, linkedIn(query, game)), rules, query.side);
  } catch (error) {
    if (!(error instanceof RulesError)) throw error;
    throw refusal(variant.wordRefusal(error) ?? error.message);
  }
}

async function chapterOf(id: string, named: string | undefined): Promise<Shown> {
  const study = await studies.read(id);
  const wanted = named ?? study.chapters[0]?.id;
  if (!wanted) throw refusal(text.noChapters);
  const chapter = await studies.chapter(id, wanted);
  const whole = await read(chapter);
  const { fen, ply, comment } = whole.tree.node(0);
  const tree = chapter.exercise ? Tree.from(fen, ply).withNotes(0, { comment }) : whole.tree;
  return {
    work: { ...whole, tree, bottom: bottomOf(chapter.side, whole.variant) },
    title: study.name,
    page: addresses.study(id, wanted),
    isExercise: chapter.exercise,
    chapter: { id: wanted, study },
  };
}

async function workIn(query: Query): Promise<Work> {
  const { match, record, game, fen, side } = query;
  if (match) return read(await recordOfMatch(match), side);
  if (record) return read(await recordInLibrary(record), side);
  if (game) return linked(query, game);
  if (fen) return linked(query, await gameOfFen(fen));
  throw refusal(text.nothingNamed);
}

/** `chapter` takes the place of the one in the address. */
export async function shownAt({ pathname, search }: URL, chapter?: string): Promise<Shown> {
  const [, , kind, id = '', named] = pathname.split('/');
  if (kind === 'study') return chapterOf(id, chapter ?? (named === '' ? undefined : named));
  const fields = new URLSearchParams(search);
  if (kind === 'match' || kind === 'library') fields.set(kind === 'match' ? kind : 'record', id);
  const query = Object.fromEntries(fields);
  const work = await workIn(query);
  return {
    work: { ...work, cursor: work.tree.afterPlies(plyIn(query) ?? 0) },
    title: titleOf(work.tags, work.variant) || gameName(work.variant.id),
    page: `/analysis?${fields.toString()}`,
  };
}
