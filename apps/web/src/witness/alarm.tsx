import { ALARMS } from '@proofs/witness';
import { saveFile } from '../api/queries';
import { moment } from '../widgets/wording';
import { note, witnessed } from './state';

export function Alarm() {
  const { alarm, kept, checkedAt } = witnessed.value;
  if (!alarm) return null;
  const checkpoints = Object.entries({ earlier: kept?.checkpoint, present: alarm.seen });
  // Once a checkpoint has been doubted and let pass, the next look starts afresh.
  const dismiss = () =>
    note({
      alarm: { ...alarm, isDismissed: true },
      ...(alarm.seen && { kept: undefined, checkedAt: undefined }),
    });
  return (
    <div class="notice bad choice alarm unprinted" role="alert">
      <strong>{ALARMS[alarm.kind]}</strong>
      <p>
        {checkedAt && `This browser last found it sound on ${moment(checkedAt)}. `}Results may be missing or
        changed, as when an older backup is restored. Tell whoever runs Scorebook, and keep the checkpoints as
        proof.
      </p>
      <div class="row">
        {checkpoints.map(
          ([which, text]) =>
            text && (
              <button
                key={which}
                class="button small"
                onClick={() => saveFile(new Blob([text]), `${which}.checkpoint`)}
              >
                Download the {which} checkpoint
              </button>
            ),
        )}
        <button class="button small" onClick={dismiss}>
          Dismiss
        </button>
      </div>
    </div>
  );
}
