import type { ComponentProps } from 'preact';
import { useQuery } from '../live/use-answer';
import { mayView } from '../session/caller';
import { Select } from '../widgets/field';

type Props = Pick<ComponentProps<typeof Select>, 'initial' | 'value' | 'onInput'>;

/** Who is in a group is not public, and a club without groups is not asked for one. */
export const GroupSelect = (select: Props) => (mayView() ? <Groups {...select} /> : null);

function Groups(select: Props) {
  const groups = useQuery('/v1/groups', {}, ['player']).answer?.items.map(({ name }) => name) ?? [];
  const given = select.initial ?? select.value;
  // A group that has lost its last member is not listed, and must not pass for everyone.
  const names = typeof given === 'string' && given && !groups.includes(given) ? [...groups, given] : groups;
  if (names.length === 0) return null;
  return (
    <Select label="Group" name="group" {...select}>
      <option value="">Everyone</option>
      {names.map((name) => (
        <option key={name}>{name}</option>
      ))}
    </Select>
  );
}
