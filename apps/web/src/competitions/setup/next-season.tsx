import { useLocation } from 'preact-iso/router';
import { useState } from 'preact/hooks';
import { v4 as newId } from 'uuid';
import type { Press } from '../../api/commands';
import { get } from '../../api/queries';
import { useAnswer, useSteady } from '../../live/use-answer';
import { SeasonSelect } from '../../seasons/season-select';
import { Field, Select } from '../../widgets/field';
import { type Entered, Form } from '../../widgets/form';
import { Loaded } from '../../widgets/loaded';
import { counted, ordinal } from '../../widgets/wording';
import { type Competition, pageOf } from '../competition';
import type { Standing } from '../tables/standings';
import { originsOf } from './onward';
import { useCompetitions } from './other-competitions';
import { destinationsIn } from './promotion';
import './setup.css';

const USUALLY_MOVING = 2;
const OUT = 'out';

interface Division {
  league: Competition;
  /** Next season's. */
  competitionId: string;
}

/** Each entrant with the division that it goes to: null if none, and nothing while that is undecided. */
type Placing = Standing & { to?: number | null };

const lenderOf = ({ sport, rules }: Competition) => (sport === 'snooker' && rules.handicapsFrom) || undefined;

/** Every division at once, from the top down, since what one loses another gains. */
export function NextSeason({ competition }: { competition: Competition }) {
  const { route } = useLocation();
  const { sport } = competition;
  const [divisions, setDivisions] = useState<Division[]>(() => [
    { league: competition, competitionId: newId() },
  ]);
  const [moving, setMoving] = useState(USUALLY_MOVING);
  const [byHand, setByHand] = useState(new Map<string, number | null>());
  const ids = divisions.map(({ league }) => league.id);
  const others = useCompetitions(sport).filter(({ id, format }) => format === 'league' && !ids.includes(id));
  const asked = useSteady(
    useAnswer(
      ['tables', ids],
      () => Promise.all(ids.map((id) => get('/v1/competitions/{id}/standings', { path: { id }, query: {} }))),
      ['result'],
    ),
  );
  const placings = divisions.map((_, division): Placing[] => {
    const rows = asked.answer?.[division]?.items ?? [];
    const destinations = new Map([...destinationsIn(rows, division, divisions.length, moving), ...byHand]);
    return rows.map((row) => ({ ...row, to: destinations.get(row.entrantId) }));
  });

  function regroup(changed: Division[]) {
    setDivisions(changed);
    setByHand(new Map());
  }
  /** A division that borrows another's handicaps borrows those of its successor, which is made first. */
  const creations = (entered: Entered) =>
    divisions
      .toSorted(
        (one, other) => Number(Boolean(lenderOf(one.league))) - Number(Boolean(lenderOf(other.league))),
      )
      .map(({ league, competitionId }) => {
        const lender = divisions.find((each) => each.league.id === lenderOf(league));
        const rules = { ...league.rules, ...(lender && { handicapsFrom: lender.competitionId }) };
        return {
          type: 'CreateCompetition' as const,
          competitionId,
          name: entered.text(competitionId),
          sport,
          season: entered.given('season'),
          rules,
        };
      });
  async function create(entered: Entered, press: Press) {
    if (asked.answer?.length !== divisions.length) throw new Error('The tables are not loaded yet.');
    const going = divisions.flatMap(({ league }, division) =>
      (placings[division] ?? []).flatMap(({ entrantId, to }) =>
        typeof to === 'number'
          ? { league, entrantId, competitionId: divisions[to]?.competitionId ?? '' }
          : [],
      ),
    );
    const origins = await originsOf(going, press);
    await press.sendTogether([
      ...creations(entered),
      ...going.map(({ competitionId }, index) => ({
        type: 'AddEntrant' as const,
        competitionId,
        from: origins[index],
      })),
    ]);
    route(pageOf({ id: divisions[0]?.competitionId ?? '' }));
  }

  return (
    <Form action="Set up next season" onSubmit={create}>
      <p>Rules, rosters, homes, averages and handicaps carry over. Begin from the top division's page.</p>
      <div class="fields by-name">
        {others.length > 0 && (
          <Select
            key={divisions.length}
            label="Add the division below"
            initial=""
            onChange={({ currentTarget: { value } }) =>
              regroup([
                ...divisions,
                ...others.flatMap((league) =>
                  league.id === value ? { league, competitionId: newId() } : [],
                ),
              ])
            }
          >
            <option value="">None</option>
            {others.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </Select>
        )}
        {divisions.length > 1 && (
          <Field
            label="How many go up and down"
            type="number"
            min={0}
            required
            defaultValue={String(moving)}
            onInput={({ currentTarget: field }) => field.validity.valid && setMoving(field.valueAsNumber)}
          />
        )}
        <SeasonSelect sport={sport} />
      </div>
      {divisions.map(({ league, competitionId }, division) => (
        <section key={league.id} class="stack folded" aria-label={league.name}>
          <div class="card-head">
            <h3>{league.name}</h3>
            {division > 0 && (
              <button
                type="button"
                class="button small"
                onClick={() => regroup(divisions.toSpliced(division, 1))}
              >
                Leave it out
              </button>
            )}
          </div>
          <Loaded asked={asked}>
            {() => (
              <ul class="placings">
                {placings[division]?.map((placing) => (
                  <Destination
                    key={placing.entrantId}
                    placing={placing}
                    division={division}
                    divisions={divisions.length}
                    onChange={(to) => setByHand(new Map([...byHand, [placing.entrantId, to]]))}
                  />
                ))}
              </ul>
            )}
          </Loaded>
          <Field
            label="Its name next season"
            name={competitionId}
            required
            maxLength={100}
            hint={`It will have ${counted(placings.flat().filter(({ to }) => to === division).length, 'entrant')}.`}
          />
        </section>
      ))}
    </Form>
  );
}

interface Props {
  placing: Placing;
  division: number;
  divisions: number;
  onChange: (to: number | null) => void;
}

function Destination({ placing: { name, position, to }, division, divisions, onChange }: Props) {
  return (
    <li>
      <span class={to === division ? undefined : 'moves'}>
        <span class="hint">{ordinal(position)}</span> {name}
      </span>
      <select
        aria-label={name}
        required
        value={to === null ? OUT : String(to ?? '')}
        onInput={({ currentTarget: { value } }) => onChange(value === OUT ? null : Number(value))}
      >
        {to === undefined && <option value="">Level: choose</option>}
        {division > 0 && <option value={division - 1}>Goes up</option>}
        <option value={division}>Stays</option>
        {division < divisions - 1 && <option value={division + 1}>Goes down</option>}
        <option value={OUT}>Leaves</option>
      </select>
    </li>
  );
}
