import { useState } from 'preact/hooks';
import { send } from '../api/commands';
import { post } from '../api/post';
import type { Schemas } from '../api/types';
import { ColumnHeadings } from '../widgets/column-headings';
import { type Entered, Form } from '../widgets/form';
import { PlayerField } from '../widgets/player-field';
import { ReasonField } from '../widgets/reason-field';
import { figure } from '../widgets/wording';

const PLAY = { Matches: 'matches', Frames: 'frames', Games: 'games' } as const;

/** The first press is a dry run, whose answer stands until another player is chosen. */
export function MergeForm({ from, onMerged }: { from: { id: string; name: string }; onMerged: () => void }) {
  const [preview, setPreview] = useState<Schemas['MergeAnswerView']>();
  async function submit(entered: Entered) {
    if (!preview) {
      setPreview(await post('MergePlayers', { from: from.id, into: entered.text('into'), dryRun: true }));
      return;
    }
    await send('MergePlayers', { from: from.id, into: preview.player.id, reason: entered.given('reason') });
    onMerged();
  }
  return (
    <Form action={preview ? 'Merge' : 'Preview the merge'} danger={Boolean(preview)} onSubmit={submit}>
      <p>For one person entered twice. The results and names of {from.name} go to the player you choose.</p>
      <PlayerField label="Merge into" name="into" required onChange={() => setPreview(undefined)} />
      {preview && (
        <>
          <table class="figures head-to-head" aria-label="After the merge">
            <ColumnHeadings names={['', from.name, preview.player.name, 'Together']} />
            <tbody>
              {Object.entries(PLAY).map(([heading, kind]) => {
                const [moved, kept] = [preview.moved?.[kind] ?? 0, preview.kept?.[kind] ?? 0];
                return (
                  <tr key={kind}>
                    <th scope="row">{heading}</th>
                    <td>{figure(moved)}</td>
                    <td>{figure(kept)}</td>
                    <td class="strong">{figure(moved + kept)}</td>
                  </tr>
                );
              })}
            </tbody>
          </table>
          <p class="hint">They can be parted again on the page of {preview.player.name}.</p>
          <ReasonField label="Reason, if you like" required={false} />
        </>
      )}
    </Form>
  );
}
