import { useQuery } from '../live/use-answer';
import { isAdmin, role } from '../session/caller';
import { Page } from '../shell/page';
import { UnloadedPage } from '../shell/unloaded-page';
import { BowlingRecord } from './bowling-record';
import { HeadToHead } from './head-to-head';
import { Membership } from './membership';
import { PlayerAdmin } from './player-admin';
import { SnookerRecord } from './snooker-record';
import './players.css';

export function PlayerPage({ id }: { id: string }) {
  const { answer: player, failure } = useQuery('/v1/players/{player}', { path: { player: id } }, [
    'result',
    'player',
  ]);
  if (!player) return <UnloadedPage failure={failure} />;
  const { name, aliases, groups = [], erased, snooker, bowling } = player;
  const about = [aliases.length > 0 && `Also known as ${aliases.join(', ')}`, ...groups];
  const mayChange = isAdmin() && !erased;
  return (
    <Page
      title={name}
      lead={about.filter(Boolean).join(' · ') || 'Career figures'}
      // The key closes an open dialog when a merge elsewhere makes this the page of someone else.
      actions={mayChange && <PlayerAdmin key={player.id} player={player} />}
    >
      {!snooker && !bowling && <p class="card empty">No finished frame or game yet.</p>}
      <div class={snooker && bowling ? 'columns even' : undefined}>
        {snooker && <SnookerRecord figures={snooker} />}
        {bowling && <BowlingRecord figures={bowling} />}
      </div>
      <div class="columns even">
        <HeadToHead player={player.id} />
        {mayChange && <Membership key={player.id} player={player} />}
      </div>
      {role() && (
        <p class="unprinted">
          <a href={`/audit?player=${encodeURIComponent(erased ? player.id : name)}`}>
            What the log says of this player
          </a>
        </p>
      )}
    </Page>
  );
}
