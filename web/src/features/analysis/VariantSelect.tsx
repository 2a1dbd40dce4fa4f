import { findGame, groupedOptions } from '../../games';
import { Select } from '../../shared/ui';
import { analysedGames } from './variants';

interface VariantSelectProps {
  label: string;
  value: string;
  /** It offers only the chosen game's own kinds. */
  isFamilyOnly?: boolean;
  onChange: (game: string) => void;
}

export function VariantSelect({ isFamilyOnly, ...select }: VariantSelectProps) {
  const own = findGame(select.value)?.family;
  const offered = analysedGames.filter(({ family }) => !isFamilyOnly || family === own);
  const options = offered.map(({ id, name }) => ({ value: id, label: name }));
  return <Select {...select} options={groupedOptions(options)} />;
}
