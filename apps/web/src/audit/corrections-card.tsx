import { mayView } from '../session/caller';
import { lazyPart } from '../shell/lazy-page';
import type { Props } from './corrections';

const Corrections = lazyPart(async () => (await import('./corrections')).Corrections);

/** The log is closed to the public, even where scores are open. */
export const CorrectionsCard = (props: Props) => (mayView() ? <Corrections {...props} /> : null);
