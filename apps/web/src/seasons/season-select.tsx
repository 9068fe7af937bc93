import type { ComponentProps } from 'preact';
import { useQuery } from '../live/use-answer';
import { Select } from '../widgets/field';

export const useSeasons = () => useQuery('/v1/seasons', {}, ['season']);

type Props = { sport?: string; none?: string } & Pick<
  ComponentProps<typeof Select>,
  'initial' | 'value' | 'onInput'
>;

/** A club that has defined no season is not asked for one. */
export function SeasonSelect({ sport, none = 'None', ...select }: Props) {
  const seasons = useSeasons().answer?.items.filter((season) => !sport || (season.sport ?? sport) === sport);
  if (!seasons?.length) return null;
  return (
    <Select label="Season" name="season" {...select}>
      <option value="">{none}</option>
      {seasons.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </Select>
  );
}
