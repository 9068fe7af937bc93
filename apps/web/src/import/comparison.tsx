import type { ComponentChildren } from 'preact';
import { type Remark, placeOf } from './wording';

interface Props {
  label: string;
  headings: [before: string, after: string];
  rows: (Pick<Remark, 'line' | 'sheet'> & {
    play: ComponentChildren;
    before?: string | null;
    after?: string | null;
  })[];
}

/** The record beside the file, a row for each difference. */
export const Comparison = ({ label, headings, rows }: Props) => (
  <table class="figures comparison" aria-label={label}>
    <thead>
      <tr>
        {['Where', ...headings].map((heading) => (
          <th key={heading} scope="col" class="words">
            {heading}
          </th>
        ))}
      </tr>
    </thead>
    <tbody>
      {rows.map((row, index) => (
        <tr key={index}>
          <th scope="row" class="words">
            {row.play} <small>{placeOf(row)}</small>
          </th>
          <td class="words">{row.before ?? 'Not there'}</td>
          <td class="words">{row.after ?? 'Taken out'}</td>
        </tr>
      ))}
    </tbody>
  </table>
);
