import { send } from '../api/commands';
import type { Profile } from '../api/types';
import { DialogButton } from '../widgets/dialog';
import { Field } from '../widgets/field';
import type { Entered } from '../widgets/form';
import { FormButton } from '../widgets/form-button';
import { MergeForm } from './merge-form';

export function PlayerAdmin({ player: { id, name, version } }: { player: Profile }) {
  const rename = (entered: Entered) =>
    send('RenamePlayer', { player: id, expectedVersion: version, name: entered.text('name') });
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
      <DialogButton label="Merge…" title={`Merge ${name}`}>
        {(close) => <MergeForm from={{ id, name }} onMerged={close} />}
      </DialogButton>
      <FormButton label="Erase…" title={`Erase ${name}`} action="Erase for good" danger onSubmit={erase}>
        <p>
          Every name of this player is destroyed. Their results stay, under a numbered placeholder. Reasons
          that name them are no longer shown. Backups that were downloaded still hold the names, and the daily
          ones do for a week.
        </p>
        <label class="tick">
          <input type="checkbox" required /> I understand that this cannot be undone
        </label>
      </FormButton>
    </>
  );
}
