import { useLocation } from 'preact-iso/router';
import { mayScore } from '../session/caller';
import { counted } from '../widgets/wording';
import { isSlow, taps } from './queue';

/** Word of unconfirmed taps whose own pad is not on the screen. */
export function TapsElsewhere() {
  const { url } = useLocation();
  // A pad that has taps pending counts all that are.
  const isTold = !isSlow.value || taps.value.some(({ page, refusal }) => page === url && !refusal);
  const unseen = taps.value.filter(
    ({ page, refusal, captainId }) => !captainId && (!mayScore() || (page !== url && (refusal ?? !isTold))),
  );
  return (
    <>
      {[...new Set(unseen.map((tap) => tap.page))].map((page) => {
        const own = unseen.filter((tap) => tap.page === page);
        return (
          <p key={page} class="banner">
            {counted(own.length, 'tap')} {own[0]?.refusal ? 'not recorded' : 'pending'}.{' '}
            {mayScore() ? <a href={page}>Go to the pad</a> : 'Sign in as a scorer to go on.'}
          </p>
        );
      })}
    </>
  );
}
