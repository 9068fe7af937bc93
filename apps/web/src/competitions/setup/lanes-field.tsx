import { Field } from '../../widgets/field';

export function lanesIn(typed: string): string[] | undefined {
  const lanes = typed.split(/[,;]/).flatMap((lane) => lane.trim() || []);
  return lanes.length > 0 ? lanes : undefined;
}

export const LanesField = ({ value, onChange }: { value: string; onChange: (typed: string) => void }) => (
  <Field
    label="Lanes"
    value={value}
    hint="With commas between, like 1-2, 3-4. Each fixture of a round gets its own."
    onInput={(event) => onChange(event.currentTarget.value)}
  />
);
