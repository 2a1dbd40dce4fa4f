// Players as the API shows them: who they are, their ratings, games and coins.
import type { ByBoard, MatchResult, Terms } from './match';

export interface Rating {
  rating: number;
  deviation: number;
  games: number;
  provisional: boolean;
}

export type Ratings = ByBoard<Rating> & { overall: Rating };

export interface Player {
  id: number;
  name: string;
  guest: boolean;
  coins: number;
  ratings: Ratings;
}

export interface Tally {
  wins: number;
  draws: number;
  losses: number;
}

export interface Profile extends Omit<Player, 'coins'> {
  joined_at: number;
  record: ByBoard<Tally>;
}

export interface RatingPoint {
  at: number;
  rating: number;
  deviation: number;
}

export interface PastMatch extends Terms {
  id: string;
  rated: boolean;
  ended_at: number;
  seat: number;
  seats: { id: number | null; name: string | null; guest: boolean }[];
  result: MatchResult;
  rating_change: number | null;
}

export interface LeaderboardEntry {
  rank: number;
  id: number;
  name: string;
  rating: number;
  deviation: number;
  games: number;
}

export interface CoinEntry {
  at: number;
  kind:
    | 'welcome'
    | 'top_up'
    | 'stake'
    | 'stake_won'
    | 'stake_returned'
    | 'backing'
    | 'backing_won'
    | 'backing_returned';
  coins: number;
  balance: number;
  match: string | null;
}

export interface CoinStatement {
  coins: number;
  in_play: number;
  top_up: { coins: number; next_at: number | null };
  entries: CoinEntry[];
  total: number;
}
