import type { Colour } from '../api/types';
import { capitalised } from '../widgets/wording';
import './ball.css';

export const COLOURS: Colour[] = ['red', 'yellow', 'green', 'brown', 'blue', 'pink', 'black'];

export const coloursAmong = (names: string[]) => COLOURS.filter((colour) => names.includes(colour));

/** The number on a ball is its label for those who cannot tell the colours apart, and its key. */
const numberOn = (colour: Colour) => COLOURS.indexOf(colour) + 1;

export function Ball({ colour }: { colour: Colour }) {
  return (
    <span class={`ball ${colour}`} role="img" aria-label={colour}>
      {numberOn(colour)}
    </span>
  );
}

interface Props {
  colour: Colour;
  /** What pressing it does, as in "Pot red". */
  label: string;
  disabled?: boolean;
  hasKey?: boolean;
  onPress: () => void;
}

export function BallButton({ colour, label, disabled, hasKey, onPress }: Props) {
  return (
    <button
      class="ball-button"
      aria-label={label}
      data-keys={hasKey ? numberOn(colour) : undefined}
      disabled={disabled}
      onClick={onPress}
    >
      <span class={`ball ${colour}`} data-number={numberOn(colour)} />
      {capitalised(colour)}
    </button>
  );
}
