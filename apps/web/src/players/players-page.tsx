import { useLocation } from 'preact-iso/router';
import { send } from '../api/commands';
import { get } from '../api/queries';
import { useQuery } from '../live/use-answer';
import { mayScore, mayView } from '../session/caller';
import { Page } from '../shell/page';
import { Card } from '../widgets/card';
import { FilterField, useGiven } from '../widgets/filters';
import { FormButton } from '../widgets/form-button';
import { Paged } from '../widgets/paged';
import { PlayerField } from '../widgets/player-field';
import { day } from '../widgets/wording';
import './players.css';

const initialsOf = (name: string) => {
  const initials = name.match(/(?<=^|\s)[\p{L}\p{N}]/gu) ?? [];
  return (initials.length > 1 ? [initials[0], initials.at(-1)] : initials).join('');
};

export function PlayersPage() {
  const { search } = useGiven('search');
  return (
    <Page title="Players" actions={mayScore() && <AddPlayer />}>
      <div class="filters" role="search">
        <FilterField label="Search by name" name="search" type="search" />
      </div>
      <Paged
        load={(cursor) => get('/v1/players', { query: { search, cursor, limit: 60 } })}
        name={['players', search]}
        follows={['player']}
        empty={
          search
            ? 'Nobody has that name.'
            : 'Players appear here once they are named in a frame, a game or a file.'
        }
      >
        {(players) => (
          <ul class="players">
            {players.map(({ id, name, aliases }) => (
              <li key={id}>
                <a href={`/players/${id}`}>
                  <span class="initials" aria-hidden="true">
                    {initialsOf(name)}
                  </span>
                  <span>
                    <strong>{name}</strong>
                    {aliases.length > 0 && <span class="hint">also {aliases.join(', ')}</span>}
                  </span>
                </a>
              </li>
            ))}
          </ul>
        )}
      </Paged>
      {mayView() && !search && <Groups />}
    </Page>
  );
}

function AddPlayer() {
  const { route } = useLocation();
  const register = async (name: string) =>
    route(`/players/${(await send('RegisterPlayer', { name })).player.id}`);
  return (
    <FormButton
      label="Add a player…"
      title="Add a player"
      action="Add"
      onSubmit={(entered) => register(entered.text('name'))}
    >
      <PlayerField label="Name" name="name" required mayBeNew />
    </FormButton>
  );
}

function Groups() {
  const { answer } = useQuery('/v1/groups', {}, ['player']);
  if (!answer?.items.length) return null;
  return (
    <Card title="Groups">
      {answer.items.map(({ name, members }) => (
        <p key={name}>
          <strong>{name}:</strong>{' '}
          {members.map((member, index) => (
            <span key={member.playerId}>
              {index > 0 && ', '}
              <a href={`/players/${member.playerId}`}>{member.name}</a>
              {member.to && ` (until ${day(member.to)})`}
            </span>
          ))}
        </p>
      ))}
    </Card>
  );
}
