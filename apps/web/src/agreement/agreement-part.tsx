import type { AtFixture } from '../fixtures/fixture';
import { Card } from '../widgets/card';
import { sideCaptained } from './captaincy';
import { CaptainsPart } from './captains-part';
import { SettleCard } from './settle-card';

/** A fixture's card, for those who may see it. */
export function AgreementPart(at: AtFixture) {
  const { fixture } = at;
  if (sideCaptained(at)) return <CaptainsPart {...at} />;
  return fixture.submission ? (
    <Card title="Not agreed yet">
      <SettleCard fixture={fixture} submission={fixture.submission} />
    </Card>
  ) : null;
}
