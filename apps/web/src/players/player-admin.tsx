import { useLocation } from 'preact-iso/router';
import { send } from '../api/commands';
import type { Profile } from '../api/types';
import { Field } from '../widgets/field';
import type { Entered } from '../widgets/form';
import { FormButton } from '../widgets/form-button';
import { PlayerField } from '../widgets/player-field';

export function PlayerAdmin({ player: { id, name, version } }: { player: Profile }) {
  const { route } = useLocation();
  const rename = (entered: Entered) =>
    send('RenamePlayer', { player: id, expectedVersion: version, name: entered.text('name') });
  const merge = async (entered: Entered) =>
    route(
      `/players/${(await send('MergePlayers', { from: id, into: entered.text('into') })).player.id}`,
      true,
    );
  const erase = () => send('ErasePlayer', { player: id, expectedVersion: version });
  return (
    <>
      <FormButton label="Rename…" title={`Rename ${name}`} action="Rename" onSubmit={rename}>
        <Field
          label="New name"
          name="name"
          defaultValue={name}
          required
          hint="The old name will still be recognised in files."
        />
      </FormButton>
      <FormButton label="Merge…" title={`Merge ${name}`} action="Merge" danger onSubmit={merge}>
        <p>
          For one person entered twice. The results and names of {name} go to the player you choose. This
          cannot be undone.
        </p>
        <PlayerField label="Merge into" name="into" required />
      </FormButton>
      <FormButton label="Erase…" title={`Erase ${name}`} action="Erase for good" danger onSubmit={erase}>
        <p>
          Every name of this player is destroyed. Their results stay, under a numbered placeholder. Older
          backups still hold the names.
        </p>
        <label class="tick">
          <input type="checkbox" required /> I understand that this cannot be undone
        </label>
      </FormButton>
    </>
  );
}
