import { useState } from 'preact/hooks';
import { send } from '../api/commands';
import type { Schemas } from '../api/types';
import { FIGURES } from '../awards/figures';
import { GroupSelect } from '../awards/group-select';
import { useQuery } from '../live/use-answer';
import { isAdmin } from '../session/caller';
import { Card } from '../widgets/card';
import { Field, Select, Tick } from '../widgets/field';
import type { Entered } from '../widgets/form';
import { FormButton } from '../widgets/form-button';
import { Loaded } from '../widgets/loaded';
import { capitalised } from '../widgets/wording';

type Award = Schemas['AwardDefinitionView'];
type Sport = keyof typeof FIGURES;

const useAwards = () => useQuery('/v1/awards', {}, ['award']);

const termsOf = ({ sport, figure, group, per, qualified }: Award) =>
  [
    capitalised(sport),
    FIGURES[sport as Sport][figure],
    group,
    per && 'Each month',
    qualified && 'Regulars only',
  ]
    .filter(Boolean)
    .join(' · ');

export function ClubAwards() {
  return (
    <Loaded asked={useAwards()}>
      {({ items }) => (
        <div class="columns even">
          <Card title="The club's own">
            <AwardList awards={items.filter(({ builtIn }) => !builtIn)} />
          </Card>
          <Card title="Built in">
            <AwardList awards={items.filter(({ builtIn }) => builtIn)} />
          </Card>
        </div>
      )}
    </Loaded>
  );
}

function AwardList({ awards }: { awards: Award[] }) {
  if (awards.length === 0)
    return <p class="empty">None yet. An award can go by any figure in the reports.</p>;
  return (
    <ul class="award-list">
      {awards.map((award) => (
        <li key={award.award} aria-label={award.title}>
          <div>
            <strong>{award.title}</strong>
            <p class="hint">{termsOf(award)}</p>
          </div>
          {isAdmin() && !award.builtIn && (
            <div class="row unprinted">
              <DefineAwardButton award={award} />
              <FormButton
                label="Retire…"
                title={`Retire ${award.title}`}
                action="Retire the award"
                danger
                onSubmit={() => send('RetireAward', { award: award.award })}
              >
                <p>It is no longer given. Closed seasons keep their winners.</p>
              </FormButton>
            </div>
          )}
        </li>
      ))}
    </ul>
  );
}

/** A slug that is in use would replace its award, so it is numbered. */
function slugFor(title: string, awards: Award[]): string {
  const words = title
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{N}]+/gu);
  const stem = (words ?? ['award']).join('-').slice(0, 80).replace(/-$/, '');
  let slug = stem;
  for (let count = 2; awards.some(({ award }) => award === slug); count++) slug = `${stem}-${count}`;
  return slug;
}

export function DefineAwardButton({ award }: { award?: Award }) {
  const awards = useAwards();
  const define = (entered: Entered) =>
    send('DefineAward', {
      award: award?.award ?? slugFor(entered.text('title'), awards.answer?.items ?? []),
      title: entered.text('title'),
      sport: entered.text('sport') as Sport,
      figure: entered.text('figure'),
      group: entered.given('group'),
      per: entered.ticked('monthly') ? 'month' : undefined,
      qualified: entered.ticked('qualified'),
    });
  return awards.answer ? (
    <FormButton
      label={award ? 'Change…' : 'New award…'}
      title={award ? `Change ${award.title}` : 'New award'}
      action="Save the award"
      onSubmit={define}
    >
      <AwardFields award={award} />
    </FormButton>
  ) : null;
}

function AwardFields({ award }: { award?: Award }) {
  const [sport, setSport] = useState((award?.sport ?? 'snooker') as Sport);
  return (
    <>
      <Field label="Title" name="title" required maxLength={100} defaultValue={award?.title} />
      <Select
        label="Sport"
        name="sport"
        value={sport}
        onInput={(event) => setSport(event.currentTarget.value as Sport)}
      >
        <option value="snooker">Snooker</option>
        <option value="bowling">Bowling</option>
      </Select>
      <Select
        key={sport}
        label="Won by the highest"
        name="figure"
        initial={award?.sport === sport ? award.figure : undefined}
      >
        {Object.entries(FIGURES[sport]).map(([figure, words]) => (
          <option key={figure} value={figure}>
            {words}
          </option>
        ))}
      </Select>
      <GroupSelect initial={award?.group ?? ''} />
      <Tick label="Give it each month" name="monthly" defaultChecked={award?.per === 'month'} />
      <Tick
        label="Regulars only: those who played enough to qualify"
        name="qualified"
        defaultChecked={award?.qualified}
      />
    </>
  );
}
