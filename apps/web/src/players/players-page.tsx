import { get } from '../api/queries';
import { Page } from '../shell/page';
import { FilterField, useGiven } from '../widgets/filters';
import { Paged } from '../widgets/paged';
import './players.css';

const initialsOf = (name: string) => {
  const initials = name.match(/(?<=^|\s)[\p{L}\p{N}]/gu) ?? [];
  return (initials.length > 1 ? [initials[0], initials.at(-1)] : initials).join('');
};

export function PlayersPage() {
  const { search } = useGiven('search');
  return (
    <Page title="Players">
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
    </Page>
  );
}
