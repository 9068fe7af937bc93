import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Difference } from './written-card';

/** Where the card on show parts from the one that it is held against. */
export const Differing = createContext<Difference[]>([]);

/** Gives the class of whatever shows these facts. */
export function useMarks() {
  const differences = useContext(Differing);
  return (...facts: string[]) => (differences.some(({ fact }) => facts.includes(fact)) ? 'differs' : '');
}

/** `from` names the other card. */
export const Differences = ({ of, from }: { of: Difference[]; from: string }) => (
  <div class="notice differences">
    <strong>
      {of.length > 0 ? 'Differs' : 'Does not differ'} from {from}
    </strong>
    <ul>
      {of.map(({ fact, own = 'nothing', other = 'nothing' }) => (
        <li key={fact}>
          {fact}: <b>{own}</b>, not {other}
        </li>
      ))}
    </ul>
  </div>
);
