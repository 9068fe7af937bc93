import type { Frame, Game, Match } from '../api/types';
import { lazyPart } from '../shell/lazy-page';
import { DialogButton } from '../widgets/dialog';

const AmendForm = lazyPart(async () => (await import('./amend-form')).AmendForm);

export const AmendButton = ({ play }: { play: Frame | Match | Game }) => (
  <DialogButton label="Amend…" title="Amend the players or the date">
    {(close) => <AmendForm play={play} onDone={close} />}
  </DialogButton>
);
