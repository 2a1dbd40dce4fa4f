-- A million slow matches among 40,000 guests with 50 each, with ids as scattered as real ones.
-- Their events are left out: nothing reads those of a sleeping match.
PRAGMA cache_size = -500000;
BEGIN;
CREATE TEMP TABLE copies AS
  WITH RECURSIVE numbers (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n < 999999),
  alphabet (letters) AS (SELECT '0123456789abcdefghijklmnopqrstuvwxyz')
  SELECT n, substr(letters, 1 + abs(random() % 36), 1) || substr(letters, 1 + abs(random() % 36), 1)
            || substr(letters, 1 + abs(random() % 36), 1) || printf('%09d', n) AS id
  FROM numbers, alphabet ORDER BY id;

INSERT OR IGNORE INTO players (id, status, name, joined_at)
  SELECT n + 1, 'guest', 'Guest ' || n, unixepoch() * 1000 FROM copies WHERE n < 40000 ORDER BY n;
INSERT INTO matches (id, game, bank_ms, increment_ms, days, stake, rated, listed, created_at)
  SELECT id, 'english', 0, 0, 3, 0, 0, 1, n FROM copies;
INSERT INTO match_heads (live, match, seq, epoch) SELECT 2, id, 30, 1 FROM copies;
INSERT INTO seats (match, seat, player, is_slow)
  SELECT id, seat, 1 + (n + seat * (1 + n / 40000)) % 40000, 1
  FROM copies CROSS JOIN (SELECT 0 AS seat UNION SELECT 1);
INSERT INTO slow_matches (match, mover, ply, since, allowance_ms, look_at)
  SELECT id, n % 2, 26, unixepoch() * 1000 - 100 * n, 259200000,
         unixepoch() * 1000 - 100 * n + 194400000
  FROM copies;
COMMIT;
