import { idIn, plainly } from '../api/plain-words';
import type { Schemas } from '../api/types';
import { nameOfGame } from '../bowling/name-of-game';
import { Scoresheet } from '../bowling/scoresheet';
import { counted, day } from '../widgets/wording';
import type { Imported } from './attempt';
import { GameClash, ReplaceForm } from './clashes';
import { EncodingSelect } from './mend-form';
import { type Dropped, record, retry } from './tray';

const MOST_IN_SIGHT = 5;

/** What a file recorded or, in a dry run, would. */
export function ImportedFile({ dropped, imported }: { dropped: Dropped; imported: Imported }) {
  const { newPlayers, warnings } = imported;
  const { kind, options } = dropped.attempt;
  const list = kind === 'results' ? 'matches' : 'games';
  if ('game' in imported && imported.clash) {
    const why = warnings.map(({ message }) => message).join(' ');
    return <GameClash dropped={dropped} clash={imported.clash} why={why} />;
  }
  const doubts = warnings.map(({ message, more }, index) => {
    const id = idIn(message);
    return (
      <li key={index} class="notice">
        {plainly(message)} {more && `And ${more} more like it.`}{' '}
        {id && <a href={`/${list}/${id}`}>Open it</a>}
      </li>
    );
  });
  const warnsOf = (pattern: RegExp) => warnings.some(({ code }) => pattern.test(code));
  return (
    <>
      {'game' in imported ? (
        <ImportedGame game={imported.game} />
      ) : (
        <Counts dropped={dropped} {...imported} />
      )}
      {newPlayers.length > 0 && (
        <p class="notice">
          <strong>
            {newPlayers.length > 1 ? 'New players' : 'New player'}: {newPlayers.join(', ')}.
          </strong>{' '}
          If a name is only misspelt, {options.dryRun && 'mend it in the sheet first, or '}an admin can merge
          it under <a href="/players">Players</a>.
        </p>
      )}
      {doubts.length > 0 && <ul class="doubts">{doubts.slice(0, MOST_IN_SIGHT)}</ul>}
      {doubts.length > MOST_IN_SIGHT && (
        <details>
          <summary>{doubts.length - MOST_IN_SIGHT} more</summary>
          <ul class="doubts">{doubts.slice(MOST_IN_SIGHT)}</ul>
        </details>
      )}
      {options.dryRun && (options.encoding !== undefined || warnsOf(/^encoding/)) && (
        <EncodingSelect initial={options.encoding} onChange={(encoding) => retry(dropped, { encoding })} />
      )}
      {options.dryRun && 'columns' in imported && imported.imported + imported.replaced > 0 && (
        <div class="row">
          <button class="button primary" onClick={() => record(dropped)}>
            Import
          </button>
        </div>
      )}
      {!options.replace && warnsOf(/-(voided|corrected)$|^fouls-differ$/) && (
        <details>
          <summary>Make the record follow this file</summary>
          <ReplaceForm dropped={dropped} />
        </details>
      )}
    </>
  );
}

const ImportedGame = ({ game }: { game: Schemas['GameView'] }) => (
  <>
    <Scoresheet game={game} />
    <p>
      <a href={`/games/${game.id}`}>
        Open {nameOfGame(game)} of {day(game.playedOn)}
      </a>
    </p>
  </>
);

function Counts({
  dropped,
  imported,
  unchanged,
  replaced,
}: { dropped: Dropped } & Schemas['SheetImportView']) {
  const { kind, options } = dropped.attempt;
  const [one, many] = kind === 'results' ? ['match', 'matches'] : ['game', 'games'];
  const isToCome = dropped.isSending || options.dryRun;
  return (
    <p role="status">
      <strong>
        {counted(imported, one, many)} {isToCome ? 'will be recorded' : 'imported'}
      </strong>
      {unchanged > 0 && `, ${unchanged} already recorded`}
      {replaced > 0 &&
        `, ${replaced} ${isToCome ? 'to be ' : ''}${options.replace ? 'replaced' : 'added to'}`}
      . {!isToCome && <a href={`/${many}`}>See the {many}</a>}
    </p>
  );
}
