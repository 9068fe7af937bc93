import type { Schemas } from '../api/types';
import { nameOfGame } from '../bowling/name-of-game';
import { Scoresheet } from '../bowling/scoresheet';
import type { Competition } from '../competitions/competition';
import { day } from '../widgets/wording';
import { type Imported, type Place, countedIn } from './attempt';
import { GameClash } from './clashes';
import { LeagueOutcome } from './league-preview';
import { EncodingSelect } from './mend-form';
import { Remarks } from './remarks';
import { Changes, OfferToReplace, ReplaceForm } from './replacing';
import { type Dropped, record, retry, standingOf } from './tray';
import { placeOf } from './wording';

/** What a file recorded or, in a dry run, would. */
export function ImportedFile({
  dropped,
  imported,
  league,
}: {
  dropped: Dropped;
  imported: Imported;
  league?: Competition;
}) {
  const { newPlayers, warnings, changes = [] } = imported;
  const { options, leftOut } = dropped.attempt;
  if ('game' in imported && imported.clash && !options.replace)
    return <GameClash dropped={dropped} clash={imported.clash} />;
  const standing = standingOf({ ...dropped, isSending: false });
  const asksEncoding =
    options.encoding !== undefined || warnings.some(({ code }) => code === 'encoding-assumed');
  return (
    <>
      {'game' in imported ? (
        <ImportedGame game={imported.game} isToCome={options.dryRun} />
      ) : league && 'tabs' in imported ? (
        <LeagueOutcome answer={imported} competition={league} />
      ) : (
        <Counts dropped={dropped} {...imported} />
      )}
      {changes.length > 0 && <Changes changes={changes} attempt={dropped.attempt} />}
      {leftOut && <LeftOut lines={leftOut} />}
      {newPlayers.length > 0 && (
        <p class="notice">
          <strong>
            {newPlayers.length > 1 ? 'New players' : 'New player'}: {newPlayers.join(', ')}.
          </strong>{' '}
          If a name is only misspelt, {options.dryRun && 'mend it in the file first, or '}an admin can merge
          it under <a href="/players">Players</a>.
        </p>
      )}
      <Remarks remarks={warnings} look="notice" />
      {options.dryRun && asksEncoding && (
        <EncodingSelect initial={options.encoding} onChange={(encoding) => retry(dropped, { encoding })} />
      )}
      {standing === 'ready' && (
        <div class="row">
          <button class="button primary" onClick={() => record(dropped)}>
            Import
          </button>
        </div>
      )}
      <OfferToReplace dropped={dropped} />
      {standing === 'replacing' && <ReplaceForm dropped={dropped} />}
    </>
  );
}

const LeftOut = ({ lines }: { lines: Place[] }) => (
  <p class="notice">
    <strong>Left out: {lines.map(placeOf).join('; ')}.</strong> What is recorded stands, until an admin
    imports this sheet and replaces it.
  </p>
);

const ImportedGame = ({ game, isToCome }: { game: Schemas['GameView']; isToCome?: boolean }) => (
  <>
    {isToCome && <h3>As it will be</h3>}
    <Scoresheet game={game} />
    {!isToCome && (
      <p>
        <a href={`/games/${game.id}`}>
          Open {nameOfGame(game)} of {day(game.playedOn)}
        </a>
      </p>
    )}
  </>
);

function Counts({
  dropped,
  imported,
  unchanged,
  replaced,
}: { dropped: Dropped } & Schemas['SheetImportView']) {
  const { kind, options } = dropped.attempt;
  const many = kind === 'results' ? 'matches' : 'games';
  const isToCome = dropped.isSending || options.dryRun;
  return (
    <p role="status">
      <strong>
        {countedIn(kind, imported)} {isToCome ? 'will be recorded' : 'imported'}
      </strong>
      {unchanged > 0 && `, ${unchanged} already recorded`}
      {replaced > 0 &&
        `, ${replaced} ${isToCome ? 'to be ' : ''}${options.replace ? 'replaced' : 'added to'}`}
      . {!isToCome && <a href={`/${many}`}>See the {many}</a>}
    </p>
  );
}
