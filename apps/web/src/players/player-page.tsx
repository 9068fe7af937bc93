import { get } from '../api/queries';
import { useAnswer } from '../live/use-answer';
import { useChanges } from '../live/use-changes';
import { isAdmin } from '../session/caller';
import { Page } from '../shell/page';
import { UnloadedPage } from '../shell/unloaded-page';
import { BowlingRecord } from './bowling-record';
import { PlayerAdmin } from './player-admin';
import { SnookerRecord } from './snooker-record';
import './players.css';

export function PlayerPage({ id }: { id: string }) {
  const changes = useChanges();
  const { answer: player, failure } = useAnswer(
    () => get('/v1/players/{player}', { player: id }),
    [id, changes],
  );
  if (!player) return <UnloadedPage failure={failure} />;
  const { name, aliases, erased, snooker, bowling } = player;
  return (
    <Page
      title={name}
      lead={aliases.length > 0 ? `Also known as ${aliases.join(', ')}` : 'Career figures'}
      actions={isAdmin() && !erased && <PlayerAdmin player={player} />}
    >
      {!snooker && !bowling && <p class="card empty">No finished frame or game yet.</p>}
      <div class={snooker && bowling ? 'columns even' : undefined}>
        {snooker && <SnookerRecord figures={snooker} />}
        {bowling && <BowlingRecord figures={bowling} />}
      </div>
    </Page>
  );
}
