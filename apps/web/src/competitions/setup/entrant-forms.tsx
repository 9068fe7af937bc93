import { useRef, useState } from 'preact/hooks';
import { type Press, send } from '../../api/commands';
import type { Schemas } from '../../api/types';
import { today } from '../../session/caller';
import { Field, Select } from '../../widgets/field';
import { type Entered, Form } from '../../widgets/form';
import { FormButton } from '../../widgets/form-button';
import { PlayerField } from '../../widgets/player-field';
import { ReasonField } from '../../widgets/reason-field';
import { type Competition, type Competitor, type Entrant, isSingles } from '../competition';

interface Props {
  competition: Competition;
  entrant: Entrant;
}

const rosterIn = (entered: Entered) =>
  entered
    .all('player')
    .map((name) => name.trim())
    .filter(Boolean);

/** There is always one empty field more, for the next player. */
function EntrantFields({ competition, entrant }: { competition: Competition; entrant?: Entrant }) {
  const roster = entrant?.players ?? [];
  const [count, setCount] = useState(roster.length + 1);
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
      {Array.from({ length: count }, (_, index) => (
        <PlayerField
          key={index}
          label={`Player ${index + 1}`}
          name="player"
          mayBeNew
          initial={roster[index]?.name}
          onChange={() => setCount(Math.max(count, index + 2))}
        />
      ))}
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
    </>
  );
}

/** It clears itself and takes the focus again, so that a whole list can be typed in. */
export function AddEntrant({ competition }: { competition: Competition }) {
  const [added, setAdded] = useState(0);
  const holder = useRef<HTMLDivElement>(null);
  async function add(entered: Entered) {
    const [name, players] = [entered.given('name'), rosterIn(entered)];
    if (!name && players.length === 0) throw new Error('Give a player, or the name of a team.');
    await send('AddEntrant', { competitionId: competition.id, name, players, seed: entered.number('seed') });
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
        players: rosterIn(entered),
        seed: competition.format === 'knockout' ? (entered.number('seed') ?? null) : undefined,
      })
    }
  >
    <EntrantFields competition={competition} entrant={entrant} />
    <p class="hint">Empty a field to take a player off the roster. What they have played stays.</p>
  </FormButton>
);

/** Entering averages in bowling, and handicaps in snooker. Only those that were changed are sent. */
export function SetFigures({ competition, roster }: { competition: Competition; roster: Competitor[] }) {
  const isBowling = competition.sport === 'bowling';
  const figureOf = (player: Competitor) =>
    (isBowling ? player.enteringAverage : player.handicap) ?? undefined;
  const save = (entered: Entered, press: Press) =>
    press.sendTogether(
      roster.flatMap((each): Schemas['BatchCommand'][] => {
        const whose = { competitionId: competition.id, player: each.playerId };
        const value = entered.number(each.playerId);
        if (value === figureOf(each)) return [];
        return isBowling
          ? [{ type: 'SetAverage', ...whose, average: value ?? null }]
          : [{ type: 'SetHandicap', ...whose, handicap: value ?? 0, from: entered.given('from') }];
      }),
    );
  return (
    <FormButton
      label={isBowling ? 'Averages…' : 'Handicaps…'}
      title={isBowling ? 'Entering averages' : 'Handicaps'}
      action="Save them"
      onSubmit={save}
    >
      <div class="fields">
        {roster.map((player) => (
          <Field
            key={player.playerId}
            label={player.name}
            name={player.playerId}
            type="number"
            {...(isBowling ? { min: 0, max: 300 } : { min: -250, max: 250 })}
            defaultValue={figureOf(player)?.toString()}
          />
        ))}
      </div>
      {!isBowling && <Field label="From" name="from" type="date" required defaultValue={today()} />}
      <p class="hint">
        {isBowling
          ? 'Leave one empty, and their first night sets it.'
          : 'They apply to matches played from that day, and may be negative. Recorded matches keep their starts.'}
      </p>
    </FormButton>
  );
}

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
