import type { Listing } from '../../shared/game/listing';
import text from './listing.en.json';
import type { VariantId } from './variants';

const countries: Partial<Record<string, string>> = {
  english: 'US GB IE AU NZ CA BB IN ZA',
  international: 'NL FR BE CH PL SN CI CM ML BF GN CD SR CW HT CN MN LV LT EE UA BY RU GH NG',
  russian: 'RU UA BY KZ UZ KG TJ TM MD LV LT EE GE AM AZ IL',
  brazilian: 'BR PL PH',
  pool: 'US BS JM',
  italian: 'IT SM',
  spanish: 'ES PT MA DZ TN CV',
  czech: 'CZ SK',
  thai: 'TH',
  turkish: 'TR KW LB SY JO BH',
  frisian: 'NL',
  canadian: 'CA LK',
};

export const listingOf = (id: VariantId, size: number): Listing => ({
  ...text.variants[id],
  size: text.size({ size }),
  familyNames: text.familyNames,
  countries: countries[id],
});
