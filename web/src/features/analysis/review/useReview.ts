// The review of the game that is open, for as long as it is allowed.
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { prefersStillness } from '../../../shared/board/travel';
import type { Position } from '../../../shared/game/analysis';
import { useLine, type Line } from '../../../shared/game/line';
import { liveMatch } from '../../../shared/session';
import type { Analysis } from '../analysis';
import { Coach, type Detour } from './coach';
import { Report } from './report';
import { subjectOf } from './reviews';
import { reviews } from './tabReviews';
import { hasHouseRules } from '../houseRules';

export interface Reviewing {
  report: Report | null;
  isRunning: boolean;
  /** The main line has moves that no review covers. */
  canStart: boolean;
  coach: Coach;
  detour: Detour | null;
}

export function useReview(
  analysis: Analysis,
  isOwn: (line: Line<Position>) => boolean,
): Reviewing {
  const { variant, tree } = analysis.work.value;
  const [coach] = useState(() => new Coach(analysis, reviews.engine, prefersStillness));
  const subject = useMemo(() => subjectOf({ variant, tree }), [variant, tree]);
  const mainLine = useLine(variant, subject.startFen, subject.moves);
  const isOwnGame = useMemo(() => isOwn(mainLine), [isOwn, mainLine]);
  const isBarred = liveMatch.value !== null || isOwnGame || hasHouseRules(variant);
  const review = isBarred || analysis.isUnsolved.value ? null : reviews.of(subject, analysis.id);
  const report = useMemo(() => review && new Report(review, { variant, tree }), [review, tree]);
  const isBusy = reviews.state.value === 'running';
  const isRunning = isBusy && review === reviews.partial.value;

  useLayoutEffect(() => {
    if (isBusy && !isRunning) reviews.stop();
    if (!report) coach.leave();
  }, [isBusy, isRunning, report]);
  useLayoutEffect(() => coach.watchAnalysis(), [coach]);
  useLayoutEffect(() => () => reviews.stop(), []);

  const canStart = !isBarred && subject.moves.length > (review?.findings.length ?? 0);
  return { report, isRunning, canStart, coach, detour: report && coach.detour.value };
}
