import { useLocation } from 'preact-iso/router';
import { send } from '../api/commands';
import type { Profile } from '../api/types';
import { DialogButton } from '../widgets/dialog';
import { Field } from '../widgets/field';
import { type Entered, Form } from '../widgets/form';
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
      <DialogButton label="Rename…" title={`Rename ${name}`}>
        {(close) => (
          <Form action="Rename" onSubmit={rename} onDone={close}>
            <Field
              label="New name"
              name="name"
              defaultValue={name}
              required
              hint="The old name will still be recognised in files."
            />
          </Form>
        )}
      </DialogButton>
      <DialogButton label="Merge…" title={`Merge ${name}`}>
        {(close) => (
          <Form action="Merge" danger onSubmit={merge} onDone={close}>
            <p>
              For one person entered twice. The results and names of {name} go to the player you choose. This
              cannot be undone.
            </p>
            <PlayerField label="Merge into" name="into" required />
          </Form>
        )}
      </DialogButton>
      <DialogButton label="Erase…" title={`Erase ${name}`}>
        {(close) => (
          <Form action="Erase for good" danger onSubmit={erase} onDone={close}>
            <p>
              Every name of this player is destroyed. Their results stay, under a numbered placeholder. Older
              backups still hold the names.
            </p>
            <label class="tick">
              <input type="checkbox" required /> I understand that this cannot be undone
            </label>
          </Form>
        )}
      </DialogButton>
    </>
  );
}
