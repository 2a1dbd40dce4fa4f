// The chapters that a start position or a file of games makes.
import { studyLimits, type ChapterContent } from '../../shared/api/studies';
import { ApiError } from '../../shared/api';
import { RulesError } from '../../shared/wasm/exchange';
import {
  contentOf,
  faultAt,
  maxFileMegabytes,
  nameFor,
  studyFrom,
  workOn,
  type Records,
  type Tools,
} from '../analysis';
import text from './studies.en.json';

type Made = Omit<ChapterContent, 'exercise'>;

/** A form shows this as it does the server's. */
const refusal = (words: string) => new ApiError('bad_record', words);

export function chapterFromStart(game: string, { rules, records }: Tools): Made {
  const work = workOn(studyFrom(rules, { game, fen: rules(game).drawnStart?.draw() }), rules);
  return { ...contentOf(work, records), name: nameFor(work) };
}

export function checkSize({ name, size }: File): void {
  if (size <= maxFileMegabytes * 2 ** 20) return;
  throw refusal(text.tooLarge({ file: name, megabytes: maxFileMegabytes }));
}

/** All of them or none. `game` is for those that name no variant, and `file` is used up. */
export function chaptersIn(
  { written, game, room }: { written: string; game: string; room: number },
  file: Records,
  tools: Tools,
): Made[] {
  try {
    file.load(written, game, 'guess');
    const listed = file.list();
    for (let more = file.list(); more.length > 0 && listed.length <= room; more = file.list()) {
      listed.push(...more);
    }
    if (listed.length === 0) throw refusal(text.noGames);
    if (listed.length > room) throw refusal(text.noRoom({ room, most: studyLimits.chapters }));
    return listed.map(({ number, fault }) => {
      if (fault) throw refusal(faultAt(number, fault, tools));
      const work = workOn(file.game(number).study, tools.rules);
      const content = contentOf(work, tools.records);
      const { kilobytes } = studyLimits;
      if (new Blob([content.record]).size > kilobytes * 2 ** 10) {
        throw refusal(text.gameTooLarge({ number, kilobytes }));
      }
      return { ...content, name: nameFor(work) };
    });
  } catch (error) {
    throw error instanceof RulesError ? refusal(tools.explain(error)) : error;
  }
}
