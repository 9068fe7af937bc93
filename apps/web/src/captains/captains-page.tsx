import { useState } from 'preact/hooks';
import { useLinkAddress } from '../admin/link-address';
import { answerTo, api, within } from '../api/client';
import type { Schemas } from '../api/types';
import { pageOf, useCompetition } from '../competitions/competition';
import { ForAdmins } from '../session/for-roles';
import { Page } from '../shell/page';
import { UnloadedPage } from '../shell/unloaded-page';
import { Card } from '../widgets/card';
import { Copyable } from '../widgets/copyable';
import { FormButton } from '../widgets/form-button';
import { QrCode } from '../widgets/qr-code';
import { counted } from '../widgets/wording';
import { WhoGetsOne } from './who-gets-one';
import './captains.css';

type Captain = Schemas['CaptainKeyView'];

export const CaptainsPage = ({ id }: { id: string }) => (
  <ForAdmins>
    <Links id={id} />
  </ForAdmins>
);

const sidesOf = ({ entrants }: Captain) => entrants.map(({ name }) => name).join(' and ');

function Links({ id }: { id: string }) {
  const { answer: drawn, failure } = useCompetition(id);
  const [captains, setCaptains] = useState<Captain[]>();
  const { linkFor, field } = useLinkAddress();
  if (!drawn) return <UnloadedPage failure={failure} />;
  const { competition } = drawn;

  /** A key is shown once, so those on show stay for as long as they are their captains'. */
  async function make(renew?: boolean) {
    const call = { params: { path: { id } }, body: { renew }, signal: within() };
    const { items } = await answerTo(api.POST('/v1/competitions/{id}/captain-keys', call));
    setCaptains((shown) => items.map((each) => shown?.find(({ name }) => name === each.name) ?? each));
  }
  async function replace({ name }: Captain) {
    await answerTo(api.DELETE('/v1/keys/{name}', { params: { path: { name } }, signal: within() }));
    await make();
  }
  const slips = (captains ?? []).flatMap((each) =>
    each.key ? { ...each, link: linkFor('member', each.key) } : [],
  );
  const holders = (captains ?? []).filter(({ key }) => !key);
  const messageTo = (slip: (typeof slips)[number]) =>
    `${slip.player}, this is your own link for ${sidesOf(slip)} in ${competition.name}. ` +
    `Open it on your phone to see your fixtures, and to send in and confirm cards. Please do not pass it on.\n${slip.link}`;

  return (
    <Page
      title="Captains' links"
      lead={
        <a class="wraps" href={pageOf(competition, { view: 'entrants' })}>
          {competition.name}
        </a>
      }
      actions={
        slips.length > 0 && (
          <button class="button primary" onClick={() => print()}>
            Print the sheet
          </button>
        )
      }
    >
      {!captains && <WhoGetsOne {...drawn} make={() => make()} />}
      {slips.length > 0 && (
        <>
          <div class="stack unprinted">
            <p class="notice" role="status">
              {counted(slips.length, 'link')}, shown only now: print or send each before you leave this page.
              A link signs its captain in, so give it to them alone.
            </p>
            {field}
          </div>
          <ul class="slips">
            {slips.map((slip) => (
              <li key={slip.name} class="card stack" aria-label={slip.player}>
                <div>
                  <h2>{slip.player}</h2>
                  <p class="hint">
                    {sidesOf(slip)} · {competition.name}
                  </p>
                </div>
                <QrCode label={`QR code of the link for ${slip.player}`} text={slip.link} />
                <p class="only-printed hint">
                  Scan this with your phone, and keep it to yourself. {slip.link}
                </p>
                <div class="unprinted">
                  <Copyable label={`Message for ${slip.player}`} text={messageTo(slip)} />
                </div>
              </li>
            ))}
          </ul>
          <details class="unprinted">
            <summary>All the links as one list</summary>
            <Copyable
              label="For a mail merge, and never for a group"
              text={slips.map((slip) => [slip.player, sidesOf(slip), slip.link].join('\t')).join('\n')}
            />
          </details>
        </>
      )}
      {holders.length > 0 && (
        <div class="unprinted">
          <Card title="Already have a link">
            <p class="hint">
              It works here too, and cannot be shown again. If it never reached them, replace it.
            </p>
            <ul class="entries">
              {holders.map((holder) => (
                <li key={holder.name} aria-label={holder.player}>
                  <p>
                    {holder.player} <span class="hint">{sidesOf(holder)}</span>
                  </p>
                  <FormButton
                    label="Replace…"
                    title={`Replace the link of ${holder.player}`}
                    action="Replace the link"
                    danger
                    onSubmit={() => replace(holder)}
                  >
                    <p>The old one stops working, in every competition.</p>
                  </FormButton>
                </li>
              ))}
            </ul>
            <div class="row">
              <FormButton
                label="Replace them all…"
                title="Replace every captain's link"
                action="Replace every link"
                danger
                onSubmit={() => make(true)}
              >
                <p>Every captain of this competition is signed out until they have their new link.</p>
              </FormButton>
            </div>
          </Card>
        </div>
      )}
    </Page>
  );
}
