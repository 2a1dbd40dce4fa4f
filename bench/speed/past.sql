-- A million finished matches among 100,000 guests, with ids as scattered as real ones. Their events
-- are left out: they would only lie, unread, before those of the live matches.
PRAGMA cache_size = -500000;
BEGIN;
CREATE TEMP TABLE past AS
  WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 1000000),
  alphabet (letters) AS (SELECT '0123456789abcdefghijklmnopqrstuvwxyz')
  SELECT n, substr(letters, 1 + abs(random() % 36), 1) || substr(letters, 1 + abs(random() % 36), 1)
            || substr(letters, 1 + abs(random() % 36), 1) || printf('%09d', n) AS id
  FROM numbers, alphabet ORDER BY id;

INSERT INTO players (id, status, name, joined_at)
  SELECT n, 'guest', 'Guest ' || n, unixepoch() * 1000 FROM past WHERE n <= 100000 ORDER BY n;
INSERT INTO matches (id, game, bank_ms, increment_ms, stake, rated, listed, created_at, ending,
                     winner, reason)
  SELECT id, 'english', 300000, 3000, 0, 0, 0, n, 'finished', 0, 'timeout' FROM past;
INSERT INTO match_heads (live, match, seq, epoch) SELECT 0, id, 60, 1 FROM past;
INSERT INTO seats (match, seat, player, ended_at)
  SELECT id, seat, 1 + (n + seat) % 100000, n
  FROM past CROSS JOIN (SELECT 0 AS seat UNION SELECT 1);
COMMIT;
