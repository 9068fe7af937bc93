import { LIMITS } from '@limits';
import { useState } from 'preact/hooks';
import { send } from '../api/commands';
import type { Frame, Game, Match } from '../api/types';
import { Field } from '../widgets/field';
import { type Entered, Form } from '../widgets/form';
import { PlayerField } from '../widgets/player-field';
import { ReasonField } from '../widgets/reason-field';

type Play = Frame | Match | Game;
type Person = { id: string; name: string };

const partnersIn = ({ players }: Play): Person[] =>
  players.flatMap((side) => ('partner' in side && side.partner ? side.partner : []));

/** Sends only what was changed. */
function amend(play: Play, entered: Entered) {
  const changed = <Value,>(now: Value, before: Value) => (String(now) === String(before) ? undefined : now);
  const everyone = [...play.players, ...partnersIn(play)];
  const people = (field: string, before: Person[]) =>
    changed(
      // An erased player can be named only by id.
      entered
        .all(field)
        .map((typed) => everyone.find(({ name }) => name === typed.trim())?.id ?? typed.trim()),
      before.map(({ id }) => id),
    );
  const shared = {
    expectedVersion: play.version,
    playedOn: changed(entered.text('playedOn'), play.playedOn),
    players: people('player', play.players),
    reason: entered.text('reason'),
  };
  if ('lane' in play) {
    const [lane, number] = [entered.given('lane') ?? null, entered.number('number') ?? null];
    return send('AmendGame', {
      ...shared,
      gameId: play.id,
      lane: changed(lane, play.lane),
      number: changed(number, play.number),
    });
  }
  const sides = {
    ...shared,
    partners: people('partner', partnersIn(play)),
    handicaps: changed(entered.all('handicap').map(Number), play.handicaps ?? []),
  };
  return 'bestOf' in play
    ? send('AmendMatch', {
        ...sides,
        matchId: play.id,
        bestOf: changed(entered.number('bestOf'), play.bestOf ?? undefined),
      })
    : send('AmendFrame', { ...sides, frameId: play.id });
}

export function AmendForm({ play: live, onDone }: { play: Play; onDone: () => void }) {
  // The fields show the record as it was when the form opened, so the version must be that one.
  const [play] = useState<Play>(live);
  const partners = partnersIn(play);
  return (
    <Form action="Amend" onSubmit={(entered) => amend(play, entered)} onDone={onDone}>
      {play.players.map(({ id, name }, seat) => (
        <div key={id} class="fields lopsided">
          <div class="stack">
            <PlayerField label={`Player ${seat + 1}`} name="player" initial={name} required mayBeNew />
            {partners[seat] && (
              <PlayerField
                label={`Partner ${seat + 1}`}
                name="partner"
                initial={partners[seat].name}
                required
                mayBeNew
              />
            )}
          </div>
          {'handicaps' in play && play.handicaps && (
            <Field
              label="Handicap"
              aria-label={`Handicap ${seat + 1}`}
              name="handicap"
              type="number"
              min={-500}
              max={500}
              defaultValue={String(play.handicaps[seat])}
            />
          )}
        </div>
      ))}
      <p class="hint">
        Whoever is named takes over that place and its scores. Swap two names that are the wrong way round.
      </p>
      <div class="fields">
        <Field label="Date" name="playedOn" type="date" defaultValue={play.playedOn} required />
        {'lane' in play && (
          <>
            <Field
              label="Game number"
              name="number"
              type="number"
              min={0}
              defaultValue={String(play.number ?? '')}
            />
            <Field label="Lane" name="lane" maxLength={20} defaultValue={play.lane ?? ''} />
          </>
        )}
        {'bestOf' in play && play.bestOf !== null && (
          <Field
            label="Best of"
            name="bestOf"
            type="number"
            min={1}
            max={LIMITS.framesInMatch}
            defaultValue={String(play.bestOf)}
            required
          />
        )}
      </div>
      <ReasonField />
    </Form>
  );
}
