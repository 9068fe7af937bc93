import { useState } from 'preact/hooks';
import { send } from '../../api/commands';
import { CorrectionsCard } from '../../audit/corrections-card';
import { SeasonSelect } from '../../seasons/season-select';
import { Card } from '../../widgets/card';
import { DialogButton } from '../../widgets/dialog';
import { Field } from '../../widgets/field';
import { type Entered, Form } from '../../widgets/form';
import { ReasonField } from '../../widgets/reason-field';
import { type Competition, type Drawn, type Terms, mayRun } from '../competition';
import { hasScore } from '../rounds';
import { RULE_REFUSALS, RuleFields } from './rule-fields';
import { RulesInWords } from './rules-in-words';
import './setup.css';

export function RulesView({ competition, fixtures }: Drawn) {
  return (
    <div class="columns">
      <Card title="Rules">
        <RulesInWords terms={competition} />
        {mayRun(competition) && (
          <div class="row unprinted">
            <DialogButton label="Change the name or rules…" title="Change the competition">
              {(close) => (
                <ChangeForm competition={competition} isBegun={fixtures.some(hasScore)} onDone={close} />
              )}
            </DialogButton>
          </div>
        )}
      </Card>
      <CorrectionsCard of={competition} />
    </div>
  );
}

function ChangeForm({
  competition,
  isBegun,
  onDone,
}: {
  competition: Competition;
  isBegun: boolean;
  onDone: () => void;
}) {
  const [opened] = useState(competition);
  const [terms, setTerms] = useState<Terms>(opened);
  const areRulesChanged = terms !== opened;
  const change = (entered: Entered) =>
    send('ChangeCompetition', {
      competitionId: opened.id,
      expectedVersion: opened.version,
      name: entered.text('name'),
      season: entered.all('season').length > 0 ? (entered.given('season') ?? null) : undefined,
      rules: areRulesChanged ? terms.rules : undefined,
      reason: entered.given('reason'),
    });
  return (
    <Form action="Save the changes" onSubmit={change} onDone={onDone} refusals={RULE_REFUSALS}>
      <Field label="Name" name="name" required maxLength={100} defaultValue={opened.name} />
      <SeasonSelect sport={opened.sport} initial={opened.seasonId ?? ''} />
      <RuleFields terms={terms} id={opened.id} onChange={setTerms} />
      <RulesInWords terms={terms} isBrief />
      {isBegun && areRulesChanged && (
        <>
          <p class="notice">The fixtures already played will be scored again by the new rules.</p>
          <ReasonField />
        </>
      )}
    </Form>
  );
}
