import type { Aggregate, Describe, Event, Records } from '@scorebook/event-store';

const MOST_FACTS = 12;

/** Gives each correction its `before` and `after`. */
export const contrasting =
  <State, E extends Event>(
    { events }: Aggregate<State, E>,
    tell: Describe<State, E>,
    factsOf: (records: Records, state: State) => Promise<string[]>,
  ): Describe<State, E> =>
  async (event, stream, records, earlier) => {
    const told = await tell(event, stream, records, earlier);
    if (!earlier || !events[event.type as E['type']].corrects) return told;
    return {
      ...told,
      ...contrast(await factsOf(records, earlier.state), await factsOf(records, stream.state)),
    };
  };

/** The `before` and `after` of a change, from two lists of facts. What both have is left out, unless that is all of one. */
export function contrast(
  before: readonly string[],
  after: readonly string[],
): Record<'before' | 'after', string> {
  const [gone, come] = [
    before.filter((fact) => !after.includes(fact)),
    after.filter((fact) => !before.includes(fact)),
  ];
  return gone.length > 0 && come.length > 0
    ? { before: listed(gone), after: listed(come) }
    : { before: listed(before), after: listed(after) };
}

function listed(facts: readonly string[]): string {
  const more = facts.length - MOST_FACTS;
  return facts.slice(0, MOST_FACTS).join(', ') + (more > 0 ? ` and ${more} more` : '');
}
