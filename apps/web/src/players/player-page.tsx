import { useQuery } from '../live/use-answer';
import { isAdmin } from '../session/caller';
import { Page } from '../shell/page';
import { UnloadedPage } from '../shell/unloaded-page';
import { BowlingRecord } from './bowling-record';
import { PlayerAdmin } from './player-admin';
import { SnookerRecord } from './snooker-record';
import './players.css';

export function PlayerPage({ id }: { id: string }) {
  const { answer: player, failure } = useQuery('/v1/players/{player}', { path: { player: id } }, ['result']);
  if (!player) return <UnloadedPage failure={failure} />;
  const { name, aliases, erased, snooker, bowling } = player;
  return (
    <Page
      title={name}
      lead={aliases.length > 0 ? `Also known as ${aliases.join(', ')}` : 'Career figures'}
      // The key closes an open dialog when a merge elsewhere makes this the page of someone else.
      actions={isAdmin() && !erased && <PlayerAdmin key={player.id} player={player} />}
    >
      {!snooker && !bowling && <p class="card empty">No finished frame or game yet.</p>}
      <div class={snooker && bowling ? 'columns even' : undefined}>
        {snooker && <SnookerRecord figures={snooker} />}
        {bowling && <BowlingRecord figures={bowling} />}
      </div>
    </Page>
  );
}
