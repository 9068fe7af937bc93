import type { ComponentProps } from 'preact';
import { Field, Select } from '../../widgets/field';

export interface Changing<Rules> {
  rules: Rules;
  change: (changed: Partial<Rules>) => void;
}

type Limits = Pick<ComponentProps<'input'>, 'min' | 'max' | 'step'>;

/** What cannot be a value of the rule stays in the field, where it holds the form back. */
export const numberRule = (
  label: string,
  value: number,
  set: (value: number) => void,
  limits: Limits = {},
) => (
  <Field
    key={label}
    label={label}
    type="number"
    required
    min={0}
    {...limits}
    defaultValue={String(value)}
    onInput={({ currentTarget: field }) => field.validity.valid && set(field.valueAsNumber)}
  />
);

/** A limit that need not be set. */
export const limitRule = (
  label: string,
  value: number | null | undefined,
  set: (value?: number) => void,
  max: number,
) => (
  <Field
    label={label}
    type="number"
    min={0}
    max={max}
    placeholder="No limit"
    defaultValue={value?.toString()}
    onInput={({ currentTarget: field }) =>
      field.validity.valid && set(field.value ? field.valueAsNumber : undefined)
    }
  />
);

export const choiceRule = <Value extends string>(
  label: string,
  value: Value,
  set: (value: Value) => void,
  choices: Record<Value, string>,
) => (
  <Select
    key={label}
    label={label}
    value={value}
    onInput={(event) => set(event.currentTarget.value as Value)}
  >
    {Object.entries<string>(choices).map(([choice, words]) => (
      <option key={choice} value={choice}>
        {words}
      </option>
    ))}
  </Select>
);

export function PointsFields<Name extends string>(
  props: Changing<Partial<Record<Name, number>>> & { labels: Partial<Record<Name, string>>; legend?: string },
) {
  const { rules: points, change, labels, legend = 'Points for' } = props;
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div class="fields narrow">
        {(Object.entries(labels) as [Name, string][]).map(([name, label]) =>
          numberRule(label, points[name] ?? 0, (worth) => change({ ...points, [name]: worth }), {
            step: 0.5,
            min: name === 'loss' ? -1000 : 0,
          }),
        )}
      </div>
    </fieldset>
  );
}
