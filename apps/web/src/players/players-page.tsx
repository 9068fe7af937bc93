import { useState } from 'preact/hooks';
import { get } from '../api/queries';
import { useChanges } from '../live/use-changes';
import { Page } from '../shell/page';
import { Field } from '../widgets/field';
import { Paged } from '../widgets/paged';
import './players.css';

const initialsOf = (name: string) => {
  const initials = name.match(/(?<=^|\s)[\p{L}\p{N}]/gu) ?? [];
  return (initials.length > 1 ? [initials[0], initials.at(-1)] : initials).join('');
};

export function PlayersPage() {
  const changes = useChanges();
  const [search, setSearch] = useState('');
  return (
    <Page title="Players">
      <div class="filters" role="search">
        <Field
          label="Search by name"
          type="search"
          onInput={(event) => setSearch(event.currentTarget.value.trim())}
        />
      </div>
      <Paged
        load={(cursor) => get('/v1/players', { search, cursor, limit: 60 })}
        inputs={[search, changes]}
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
    </Page>
  );
}
