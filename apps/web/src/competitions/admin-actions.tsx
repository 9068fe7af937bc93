import { DialogButton } from '../widgets/dialog';
import { Closing } from './closing';
import type { Drawn } from './competition';
import { hasResult } from './rounds';
import { NextSeason } from './setup/next-season';
import { PlayOff } from './setup/play-off';

/** What ends a competition, or follows from its table. */
export const AdminActions = ({ competition, fixtures }: Drawn) => (
  <>
    {competition.format === 'league' && fixtures.some(hasResult) && (
      <>
        <DialogButton label="Play-off…" title="A play-off">
          {() => <PlayOff competition={competition} />}
        </DialogButton>
        <DialogButton label="Next season…" title="Next season">
          {() => <NextSeason competition={competition} />}
        </DialogButton>
      </>
    )}
    <Closing competition={competition} fixtures={fixtures} />
  </>
);
