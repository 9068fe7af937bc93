import { type Remark, inWords, pageOfPlay } from './wording';

const MOST_IN_SIGHT = 5;

/** Each leads to the play that it is about. `look` is the class of a line. */
export function Remarks({ remarks, look }: { remarks: Remark[]; look?: string }) {
  const lines = remarks.map((remark, index) => (
    <li key={index} class={look}>
      {inWords(remark)} {pageOfPlay(remark) && <a href={pageOfPlay(remark)}>Open it</a>}
    </li>
  ));
  return (
    <>
      {lines.length > 0 && <ul class="remarks">{lines.slice(0, MOST_IN_SIGHT)}</ul>}
      {lines.length > MOST_IN_SIGHT && (
        <details>
          <summary>{lines.length - MOST_IN_SIGHT} more</summary>
          <ul class="remarks">{lines.slice(MOST_IN_SIGHT)}</ul>
        </details>
      )}
    </>
  );
}
