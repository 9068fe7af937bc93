import { useLocation } from 'preact-iso/router';
import { useEffect, useRef, useState } from 'preact/hooks';
import { send } from '../../api/commands';
import { SeasonSelect, useSeasons } from '../../seasons/season-select';
import { today } from '../../session/caller';
import { Page } from '../../shell/page';
import { Card } from '../../widgets/card';
import { Field, Select } from '../../widgets/field';
import { type Entered, Form } from '../../widgets/form';
import { type Terms, pageOf } from '../competition';
import { useCompetitions } from './other-competitions';
import { PRESETS } from './presets';
import { RULE_REFUSALS, RuleFields } from './rule-fields';
import { RulesInWords } from './rules-in-words';
import './setup.css';

interface Choice {
  /** A preset's name, or the id of the competition to copy. */
  from: string;
  isCopy?: boolean;
  terms: Terms;
}

export function NewCompetition() {
  const { route } = useLocation();
  const earlier = useCompetitions();
  const [choice, choose] = useState<Choice>();
  const season = useSeasons().answer?.items.find(
    ({ status, from, to, sport }) =>
      status === 'open' && from <= today() && today() <= to && (!sport || sport === choice?.terms.sport),
  )?.id;
  const form = useRef<HTMLDivElement>(null);
  // On a phone, what the choice opens is below the foot of the screen.
  useEffect(() => {
    form.current?.scrollIntoView({ block: 'nearest' });
  }, [choice?.from]);

  async function create({ from, isCopy, terms: { sport, format, rules } }: Choice, entered: Entered) {
    const particulars = {
      name: entered.text('name'),
      season: entered.given('season'),
      copyFrom: isCopy ? from : undefined,
    };
    route(pageOf((await send('CreateCompetition', { ...particulars, sport, format, rules })).competition));
  }
  function copy(id: string) {
    const terms = earlier.find((competition) => competition.id === id);
    choose(terms && { from: id, isCopy: true, terms });
  }

  return (
    <Page
      title="New competition"
      lead="Start from the nearest kind. Every rule can be changed, now or later."
    >
      <fieldset class="presets">
        <legend class="unseen">Kind of competition</legend>
        {PRESETS.map(({ name, gist, terms }) => (
          <label key={name} class="card">
            <input
              type="radio"
              name="preset"
              checked={choice?.from === name}
              onChange={() => choose({ from: name, terms })}
            />
            <strong>{name}</strong> <span class="hint">{gist}</span>
          </label>
        ))}
      </fieldset>
      {earlier.length > 0 && (
        <div class="copy-choice">
          <Select
            label="Or copy the rules and entrants of"
            value={choice?.isCopy ? choice.from : ''}
            onInput={(event) => copy(event.currentTarget.value)}
          >
            <option value="">No other competition</option>
            {earlier.map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </Select>
        </div>
      )}
      {choice && (
        <Form
          action="Create the competition"
          onSubmit={(entered) => create(choice, entered)}
          refusals={RULE_REFUSALS}
        >
          <div class="columns even">
            <div class="card stack" ref={form}>
              <div class="fields wide">
                <Field label="Name" name="name" required maxLength={100} />
                <SeasonSelect key={season} sport={choice.terms.sport} initial={season} />
              </div>
              <h2>The rules</h2>
              <RulesInWords terms={choice.terms} isBrief />
            </div>
            <Card title="Change any of them">
              <RuleFields
                key={choice.from}
                terms={choice.terms}
                onChange={(terms) => choose({ ...choice, terms })}
              />
            </Card>
          </div>
        </Form>
      )}
    </Page>
  );
}
