import type { ComponentProps } from 'preact';
import { Select } from '../../widgets/field';
import type { Competition } from '../competition';

/** A league without parts is not asked for one. */
export const PartSelect = ({
  competition,
  ...select
}: { competition: Competition } & ComponentProps<typeof Select>) =>
  competition.parts.length > 0 ? (
    <Select name="part" {...select}>
      <option value="">The whole season</option>
      {competition.parts.map(({ name }) => (
        <option key={name}>{name}</option>
      ))}
    </Select>
  ) : null;
