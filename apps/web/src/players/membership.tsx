import type { ComponentChildren } from 'preact';
import { useId, useState } from 'preact/hooks';
import { send } from '../api/commands';
import type { Profile, Schemas } from '../api/types';
import { useQuery } from '../live/use-answer';
import { Card } from '../widgets/card';
import { Field } from '../widgets/field';
import type { Entered } from '../widgets/form';
import { FormButton } from '../widgets/form-button';
import { ReasonField } from '../widgets/reason-field';
import { day } from '../widgets/wording';

const datesOf = ({ from, to }: Omit<Schemas['MembershipView'], 'group'>) =>
  [from && `from ${day(from)}`, to && `until ${day(to)}`].filter(Boolean).join(' ');

/** An admin's view of a player's other names, groups and merges. */
export const Membership = ({ player }: { player: Profile }) => (
  <Card title="Membership">
    <div class="membership">
      <Aliases player={player} />
      <Groups player={player} />
      <Merges player={player} />
    </div>
  </Card>
);

function Part({
  title,
  items,
  children,
}: {
  title: string;
  items: ComponentChildren[];
  children?: ComponentChildren;
}) {
  return (
    <div role="group" aria-label={title}>
      <h3>{title}</h3>
      {items.length > 0 ? <ul class="entries">{items}</ul> : <p class="hint">None.</p>}
      {children}
    </div>
  );
}

function Aliases({ player: { id: player, aliases } }: { player: Profile }) {
  return (
    <Part
      title="Other names"
      items={aliases.map((name) => (
        <li key={name}>
          <span>{name}</span>
          <FormButton
            label="Remove…"
            title={`Remove ${name}`}
            action="Remove"
            danger
            onSubmit={() => send('RemoveAlias', { player, name })}
          >
            <p>A file that has this name will no longer find this player.</p>
          </FormButton>
        </li>
      ))}
    >
      <FormButton
        label="Add a name…"
        title="Add another name"
        action="Add"
        onSubmit={(entered) => send('AddAlias', { player, name: entered.text('name') })}
      >
        <Field
          label="Name"
          name="name"
          required
          maxLength={100}
          hint="A member number, or what the lane system calls them. The public does not see it."
        />
      </FormButton>
    </Part>
  );
}

function Groups({ player: { id: player, memberships = [] } }: { player: Profile }) {
  const known = useId();
  const { answer: groups } = useQuery('/v1/groups', {}, ['player']);
  const join = (entered: Entered) =>
    send('AddToGroup', {
      player,
      group: entered.text('group'),
      from: entered.given('from'),
      to: entered.given('to'),
    });
  return (
    <Part
      title="Groups"
      items={memberships.map(({ group, ...dates }) => (
        <li key={group}>
          <span>
            {group} <span class="hint">{datesOf(dates)}</span>
          </span>
          <FormButton
            label="Remove…"
            title={`Take out of ${group}`}
            action="Remove"
            danger
            onSubmit={() => send('RemoveFromGroup', { player, group })}
          >
            <p>
              They will be in none of its reports, past ones too. For someone who has outgrown it, add them
              again with a last day instead.
            </p>
          </FormButton>
        </li>
      ))}
    >
      <FormButton label="Add to a group…" title="Add to a group" action="Add" onSubmit={join}>
        <Field
          label="Group"
          name="group"
          list={known}
          maxLength={100}
          required
          hint="Such as juniors. Reports and awards can be for one group."
        />
        <datalist id={known}>
          {groups?.items.map(({ name }) => (
            <option key={name} value={name} />
          ))}
        </datalist>
        <div class="fields">
          <Field label="First day, if any" name="from" type="date" />
          <Field label="Last day, if any" name="to" type="date" />
        </div>
      </FormButton>
    </Part>
  );
}

function Merges({ player: { merged = [] } }: { player: Profile }) {
  const [parted, setParted] = useState<Schemas['UnmergeAnswerView']>();
  if (merged.length === 0 && !parted) return null;
  return (
    <Part
      title="Merged into this player"
      items={merged.map(({ id, name }) => (
        <li key={id}>
          <span>{name ?? 'A player whose name was removed'}</span>
          <FormButton
            label="Part again…"
            title="Take the merge back"
            action="Part them"
            onSubmit={async (entered) =>
              setParted(await send('UnmergePlayers', { player: id, reason: entered.text('reason') }))
            }
          >
            <p>
              Each gets back the names, groups and results that they had. Play recorded since the merge stays
              here.
            </p>
            <ReasonField />
          </FormButton>
        </li>
      ))}
    >
      {parted && (
        <p class="notice" role="status">
          <a href={`/players/${parted.player.id}`}>{parted.player.name}</a> has a page again.
        </p>
      )}
    </Part>
  );
}
