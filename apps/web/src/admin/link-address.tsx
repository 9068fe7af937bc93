import { useState } from 'preact/hooks';
import { publicAddress } from '../session/caller';
import { Field } from '../widgets/field';

const THIS_COMPUTER = /\/\/(localhost|127\.|0\.0\.0\.0|\[::1?\])/;

const FIRST_PAGES: Partial<Record<string, string>> = { scorer: 'start', member: 'me' };

/** Makes sign-in links. Where no other device could reach the address that they would have, `field` asks for one. */
export function useLinkAddress() {
  const [address, setAddress] = useState(publicAddress());
  const site = address
    .trim()
    .replace(/^(?!https?:\/\/)/i, 'http://')
    .replace(/\/+$/, '');
  return {
    linkFor: (role: string, key: string) =>
      `${site}/${FIRST_PAGES[role] ?? ''}#key=${encodeURIComponent(key)}`,
    field: THIS_COMPUTER.test(publicAddress()) && (
      <Field
        label="Scorebook's address on the club's network"
        value={address}
        maxLength={200}
        onInput={({ currentTarget }) => setAddress(currentTarget.value)}
        hint={
          THIS_COMPUTER.test(site) && (
            <strong class="caution">
              No other device can reach this one. Give the computer's own, like http://192.168.1.20:
              {location.port}, and start Scorebook with <code>--host 0.0.0.0</code>.
            </strong>
          )
        }
      />
    ),
  };
}
