import type { Listing } from '../../shared/game/listing';
import text from './listing.en.json';

export const listingOf = (id: keyof typeof text.variants): Listing => ({
  ...text.variants[id],
  size: text.size,
  familyNames: text.familyNames,
});
