import { useLocation } from 'preact-iso/router';
import { useEffect } from 'preact/hooks';
import { get } from '../api/queries';
import type { Profile, Schemas } from '../api/types';
import { useAnswer, useQuery } from '../live/use-answer';
import { SeasonSelect, useSeasons } from '../seasons/season-select';
import { isAdmin, role } from '../session/caller';
import { Page } from '../shell/page';
import { UnloadedPage } from '../shell/unloaded-page';
import { useFilters } from '../widgets/filters';
import { Loaded } from '../widgets/loaded';
import { BowlingRecord } from './bowling-record';
import type { Period } from './career';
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
  const [{ season: chosen }, setFilters] = useFilters();
  const season = useSeasons().answer?.items.find(({ id, name }) => chosen === id || chosen === name);
  const { route } = useLocation();
  // A merge, made here or elsewhere, moves the page on to the player who is kept.
  useEffect(() => {
    if (player && player.id !== id) route(`/players/${player.id}${location.search}`, true);
  }, [player?.id]);
  if (player?.id !== id) return <UnloadedPage failure={failure} />;
  const { name, aliases, groups = [], erased } = player;
  const about = [aliases.length > 0 && `Also known as ${aliases.join(', ')}`, ...groups];
  const mayChange = isAdmin() && !erased;
  return (
    <Page
      title={name}
      lead={about.filter(Boolean).join(' · ') || (season ? `Figures for ${season.name}` : 'Career figures')}
      actions={mayChange && <PlayerAdmin player={player} />}
    >
      <div class="menus unprinted">
        <SeasonSelect
          none="Whole career"
          value={season?.id ?? ''}
          onInput={({ currentTarget }) => setFilters({ season: currentTarget.value })}
        />
      </div>
      {season ? <SeasonRecords player={player.id} season={season} /> : <Records {...player} />}
      <div class="columns even">
        <HeadToHead player={player.id} />
        {mayChange && <Membership player={player} />}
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

function Records({
  snooker,
  bowling,
  period,
}: Partial<Pick<Profile, 'snooker' | 'bowling'>> & { period?: Period }) {
  if (!snooker && !bowling)
    return <p class="card empty">No finished frame or game {period ? 'in this season' : 'yet'}.</p>;
  return (
    <div class={snooker && bowling ? 'columns even' : undefined}>
      {snooker && <SnookerRecord figures={snooker} period={period} />}
      {bowling && <BowlingRecord figures={bowling} period={period} />}
    </div>
  );
}

function SeasonRecords({
  player,
  season: { id, from, to },
}: {
  player: string;
  season: Schemas['SeasonView'];
}) {
  const query = { season: id };
  const reports = useAnswer(
    ['season reports', id],
    () => Promise.all([get('/v1/reports/snooker', { query }), get('/v1/reports/bowling', { query })]),
    ['result', 'season'],
  );
  const isTheirs = (row: { id: string }) => row.id === player;
  return (
    <Loaded asked={reports}>
      {([snooker, bowling]) => (
        <Records
          snooker={snooker.players.find(isTheirs)}
          bowling={bowling.players.find(isTheirs)}
          period={{ from, to }}
        />
      )}
    </Loaded>
  );
}
