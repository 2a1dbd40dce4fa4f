// The chapters that every "How to play" page ends with. Each figure is a value in force.
import type { Topic } from '../../shared/lessons/guide';
import { sayAll } from '../../shared/messages/say';
import { site } from '../../shared/messages/site';
import type { Figures } from '../../shared/session/figures';
import text from './everyMatch.en.json';

function clocks({ plain, duration }: Figures): Topic[] {
  const paragraphs = sayAll(text.clocks.paragraphs, {
    clocks: plain('/settings/pairing/clocks'),
    minBank: duration('/settings/match/min_bank_ms'),
    maxBank: duration('/settings/match/max_bank_ms'),
    maxIncrement: duration('/settings/match/max_increment_ms'),
  });
  return [{ paragraphs }];
}

function passages({ count, duration, number }: Figures): Topic[] {
  const values = {
    ready: duration('/settings/match/ready_ms'),
    countdown: duration('/settings/match/countdown_ms'),
    welcome: count('/settings/coins/welcome'),
    stakes: number('/settings/pairing/stakes'),
    firstMove: duration('/settings/match/first_move_ms'),
    drawOfferMoves: count('/settings/match/draw_offer_moves'),
    reconnect: duration('/settings/match/reconnect_ms'),
    resume: duration('/settings/match/resume_ms'),
    rematch: duration('/settings/match/rematch_ms'),
    backingPlies: count('/settings/match/backing_plies'),
  };
  const apt = Object.values(text.passages).filter(
    (one) => site.coins || one !== text.passages.stakes,
  );
  return apt.map(({ title, paragraphs }) => ({
    title,
    paragraphs: sayAll(paragraphs, values),
  }));
}

export const sharedChapters = [
  { id: 'clocks', title: text.clocks.title, topicsWith: clocks },
  { id: 'every-match', title: text.title, topicsWith: passages },
];
