import { SIDE_NAMES } from '@competitions/sides';
import { useRef, useState } from 'preact/hooks';
import { send } from '../../api/commands';
import { pairOf } from '../../snooker/sides';
import { Field } from '../../widgets/field';
import { type Entered, Form } from '../../widgets/form';
import { FormButton } from '../../widgets/form-button';
import { PlayerField } from '../../widgets/player-field';
import { type Competition, type Entrant, type Fixture, isSingles } from '../competition';
import { Folded } from './folded';
import { HomeFields, NO_HOME, homeIn } from './home-fields';

interface Props {
  competition: Competition;
  entrant: Entrant;
  fixtures: Fixture[];
}

/** There is always one empty field more, for the next name. */
function Names({
  noun,
  people = [],
  offers,
}: {
  noun: string;
  people?: Entrant['players'];
  offers?: string[];
}) {
  const [count, setCount] = useState(people.length + 1);
  return (
    <>
      {Array.from({ length: count }, (_, index) => (
        <PlayerField
          key={index}
          label={`${noun} ${index + 1}`}
          name={noun.toLowerCase()}
          mayBeNew
          initial={people[index]?.name}
          offers={offers}
          onChange={() => setCount(Math.max(count, index + 2))}
        />
      ))}
    </>
  );
}

function EntrantFields({ competition, entrant }: { competition: Competition; entrant?: Entrant }) {
  const isTeam = !isSingles(competition);
  const name = (
    <Field
      label="Team name"
      name="name"
      maxLength={100}
      defaultValue={entrant?.named ? entrant.name : ''}
      hint="Without one, they go by the players' names."
    />
  );
  return (
    <>
      {isTeam && name}
      <Names noun="Player" people={entrant?.players} />
      {!isTeam && name}
      {competition.format === 'knockout' && (
        <Field
          label="Seed"
          name="seed"
          type="number"
          min={1}
          defaultValue={entrant?.seed?.toString()}
          hint="Those without one are drawn by lot."
        />
      )}
      <Folded summary="Captains" startsOpen={entrant && (isTeam || entrant.captains.length > 0)}>
        <Names noun="Captain" people={entrant?.captains} offers={entrant?.players.map(({ name }) => name)} />
        <p class="hint">
          They send in and confirm its cards, and need not play. With none, everyone on the roster may.
        </p>
      </Folded>
      <HomeFields competition={competition} entrant={entrant} />
    </>
  );
}

/** It clears itself and takes the focus again, so that a whole list can be typed in. */
export function AddEntrant({ competition }: { competition: Competition }) {
  const [added, setAdded] = useState(0);
  const holder = useRef<HTMLDivElement>(null);
  async function add(entered: Entered) {
    const [name, players] = [entered.given('name'), entered.filled('player')];
    if (!name && players.length === 0) throw new Error('Give a player, or the name of a team.');
    await send('AddEntrant', {
      competitionId: competition.id,
      name,
      players,
      captains: entered.filled('captain'),
      seed: entered.number('seed'),
      ...homeIn(entered),
    });
    setAdded(added + 1);
    requestAnimationFrame(() => holder.current?.querySelector('input')?.focus());
  }
  return (
    <div ref={holder}>
      <Form key={added} action="Enter them" onSubmit={add}>
        <EntrantFields competition={competition} />
      </Form>
    </div>
  );
}

/** Whoever has played for it, in the order of their first appearance. */
function playedFor({ id }: Entrant, fixtures: Fixture[]): Entrant['players'] {
  const people = fixtures.flatMap(({ matches = [], games = [], ...fixture }) =>
    SIDE_NAMES.flatMap((name, side) =>
      fixture[name]?.id === id
        ? [
            ...matches.flatMap(({ players }) => (players?.[side] ? pairOf(players[side]) : [])),
            ...games.flatMap((game) =>
              game[name].flatMap(({ playerId: id, player: name }) => (id && name ? { id, name } : [])),
            ),
          ]
        : [],
    ),
  );
  return [...new Map(people.map((person) => [person.id, person])).values()];
}

/** A team that came from a sheet of cards has no roster, so it is offered those who have played for it. */
export const ChangeEntrant = ({ competition, entrant, fixtures }: Props) => (
  <FormButton
    label="Change…"
    title={`Change ${entrant.name}`}
    action="Save the changes"
    onSubmit={(entered) =>
      send('ChangeEntrant', {
        competitionId: competition.id,
        entrant: entrant.id,
        name: entered.given('name') ?? null,
        players: entered.filled('player'),
        captains: entered.filled('captain'),
        seed: competition.format === 'knockout' ? (entered.number('seed') ?? null) : undefined,
        ...NO_HOME,
        ...homeIn(entered),
      })
    }
  >
    <EntrantFields
      competition={competition}
      entrant={entrant.players.length > 0 ? entrant : { ...entrant, players: playedFor(entrant, fixtures) }}
    />
    <p class="hint">Empty a field to take a player off the roster. What they have played stays.</p>
  </FormButton>
);
