/** Whole percentages that add up to 100, by largest remainder. All are 0 if the counts are. */
export function sharesOf(counts: number[]): number[] {
  const total = counts.reduce((sum, count) => sum + count, 0);
  if (total === 0) return counts;
  const parts = counts.map((count) => ({
    share: Math.floor((100 * count) / total),
    remainder: (100 * count) % total,
  }));
  const left = parts.reduce((rest, { share }) => rest - share, 100);
  const nearest = [...parts].sort((one, other) => other.remainder - one.remainder);
  for (const part of nearest.slice(0, left)) part.share++;
  return parts.map(({ share }) => share);
}
