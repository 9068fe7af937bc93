import { Scoresheet } from '../bowling/scoresheet';
import { counted, day } from '../widgets/wording';
import type { Imported } from './importing';

export function ImportedFile({ imported }: { imported: Imported }) {
  const { newPlayers, warnings } = imported;
  return (
    <>
      {'game' in imported ? (
        <>
          <Scoresheet game={imported.game} />
          <p>
            <a href={`/games/${imported.game.id}`}>
              Open game {imported.game.number} of {day(imported.game.playedOn)}
            </a>
          </p>
        </>
      ) : (
        <p>
          {counted(imported.imported, 'match', 'matches')} imported, {imported.unchanged} unchanged,{' '}
          {imported.replaced} replaced. <a href="/matches">See the matches</a>
        </p>
      )}
      {newPlayers.length > 0 && (
        <p class="notice">
          <strong>
            {newPlayers.length > 1 ? 'New players' : 'New player'}: {newPlayers.join(', ')}.
          </strong>{' '}
          If a name is only misspelt, an admin can merge it under <a href="/players">Players</a>.
        </p>
      )}
      {warnings.map(({ message }, index) => (
        <p key={index} class="notice">
          {message}
        </p>
      ))}
    </>
  );
}
