import { useState } from 'preact/hooks';
import { send } from '../api/commands';
import { post } from '../api/post';
import type { Profile } from '../api/types';
import { useAnswer } from '../live/use-answer';
import { Tick } from '../widgets/field';
import { type Entered, Form } from '../widgets/form';
import { Loaded } from '../widgets/loaded';

/** A dry run first lists what else would be withheld. */
export function EraseForm({ player, onDone }: { player: Profile; onDone: () => void }) {
  const [{ id, version }] = useState(player);
  const asked = useAnswer(['mentions', id], () => post('ErasePlayer', { player: id, dryRun: true }), []);
  const erase = (entered: Entered) =>
    send('ErasePlayer', { player: id, expectedVersion: version, keep: entered.all('keep').map(Number) });
  return (
    <Loaded asked={asked}>
      {({ mentions }) => (
        <Form action="Erase for good" danger onSubmit={erase} onDone={onDone}>
          <p>
            Every name of this player is destroyed, in the daily backups too. Their results stay, under a
            numbered placeholder. Backups that were downloaded still hold the names.
          </p>
          {mentions.length > 0 ? (
            <fieldset>
              <legend>These seem to name them, and will be withheld. Tick any that only seem to.</legend>
              {[...new Set(mentions.map(({ position }) => position))].map((position) => (
                <Tick
                  key={position}
                  label={`Keep ${mentions.flatMap((each) => (each.position === position ? `“${each.text}”` : [])).join(' and ')}`}
                  name="keep"
                  value={String(position)}
                />
              ))}
            </fieldset>
          ) : (
            <p class="hint">No reason, team, competition, award or key seems to name them.</p>
          )}
          <Tick label="I understand that this cannot be undone" required />
        </Form>
      )}
    </Loaded>
  );
}
