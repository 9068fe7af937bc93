import { useRef, useState } from 'preact/hooks';
import { send } from '../../api/commands';
import { Field, Select } from '../../widgets/field';
import { type Entered, Form } from '../../widgets/form';
import { FormButton } from '../../widgets/form-button';
import { PlayerField } from '../../widgets/player-field';
import { ReasonField } from '../../widgets/reason-field';
import { type Competition, type Entrant, isSingles } from '../competition';
import { Folded } from './folded';
import { HomeFields, NO_HOME, homeIn } from './home-fields';
import { PartSelect } from './part-select';

interface Props {
  competition: Competition;
  entrant: Entrant;
}

const namesIn = (entered: Entered, field: string) =>
  entered
    .all(field)
    .map((name) => name.trim())
    .filter(Boolean);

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
    const [name, players] = [entered.given('name'), namesIn(entered, 'player')];
    if (!name && players.length === 0) throw new Error('Give a player, or the name of a team.');
    await send('AddEntrant', {
      competitionId: competition.id,
      name,
      players,
      captains: namesIn(entered, 'captain'),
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

export const ChangeEntrant = ({ competition, entrant }: Props) => (
  <FormButton
    label="Change…"
    title={`Change ${entrant.name}`}
    action="Save the changes"
    onSubmit={(entered) =>
      send('ChangeEntrant', {
        competitionId: competition.id,
        entrant: entrant.id,
        name: entered.given('name') ?? null,
        players: namesIn(entered, 'player'),
        captains: namesIn(entered, 'captain'),
        seed: competition.format === 'knockout' ? (entered.number('seed') ?? null) : undefined,
        ...NO_HOME,
        ...homeIn(entered),
      })
    }
  >
    <EntrantFields competition={competition} entrant={entrant} />
    <p class="hint">Empty a field to take a player off the roster. What they have played stays.</p>
  </FormButton>
);

export const AdjustPoints = ({ competition, entrant }: Props) => (
  <FormButton
    label="Adjust…"
    title={`Adjust the points of ${entrant.name}`}
    action="Adjust the points"
    onSubmit={(entered) =>
      send('AdjustPoints', {
        competitionId: competition.id,
        entrant: entrant.id,
        points: Number(entered.text('sign')) * Number(entered.text('points')),
        part: entered.given('part'),
        reason: entered.text('reason'),
      })
    }
  >
    <div class="fields">
      <Select label="Change" name="sign">
        <option value="-1">Take away</option>
        <option value="1">Add</option>
      </Select>
      <Field label="Points" name="points" type="number" min={0.5} step={0.5} required />
    </div>
    <PartSelect label="It counts in" competition={competition} />
    {competition.parts.length > 0 && (
      <p class="hint">What counts in a part counts in the whole season too.</p>
    )}
    <ReasonField />
  </FormButton>
);

export function Withdrawal({ competition, entrant, hasFixtures }: Props & { hasFixtures: boolean }) {
  const who = { competitionId: competition.id, entrant: entrant.id };
  if (entrant.withdrawn)
    return (
      <FormButton
        label="Reinstate…"
        title={`Reinstate ${entrant.name}`}
        action="Reinstate them"
        onSubmit={(entered) => send('ReinstateEntrant', { ...who, reason: entered.text('reason') })}
      >
        <ReasonField />
      </FormButton>
    );
  if (!hasFixtures)
    return (
      <FormButton
        label="Remove…"
        title={`Remove ${entrant.name}`}
        action="Remove them"
        danger
        onSubmit={() => send('RemoveEntrant', who)}
      >
        <p>They are in no fixture, so nothing else changes.</p>
      </FormButton>
    );
  return (
    <FormButton
      label="Withdraw…"
      title={`Withdraw ${entrant.name}`}
      action="Withdraw them"
      danger
      onSubmit={(entered) =>
        send('WithdrawEntrant', {
          ...who,
          results: entered.text('results') === 'strike' ? 'strike' : 'keep',
          reason: entered.text('reason'),
        })
      }
    >
      {competition.format === 'league' && (
        <Select label="Their results" name="results">
          <option value="keep">Keep them in the table</option>
          <option value="strike">Strike them from every row</option>
        </Select>
      )}
      <p class="hint">While their results are kept, award or cancel the fixtures that they have left.</p>
      <ReasonField />
    </FormButton>
  );
}
