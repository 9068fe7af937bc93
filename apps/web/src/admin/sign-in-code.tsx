import { useState } from 'preact/hooks';
import { encode } from 'uqr';
import type { Schemas } from '../api/types';
import { Field } from '../widgets/field';
import { Copyable } from './copyable';

const THIS_COMPUTER = /\/\/(localhost|127\.|0\.0\.0\.0|\[::1?\])/;

export function SignInCode({ made: { name, role, key } }: { made: Schemas['NewKeyView'] }) {
  const [address, setAddress] = useState(location.origin);
  const site = address
    .trim()
    .replace(/^(?!https?:\/\/)/i, 'http://')
    .replace(/\/+$/, '');
  const link = `${site}/${role === 'scorer' ? 'start' : ''}#key=${encodeURIComponent(key)}`;
  const { size, data } = encode(link, { ecc: 'M', border: 4 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <>
      <p>
        Scan this with the tablet's camera to sign it in as <strong>{name}</strong>. It is shown only now.
      </p>
      <svg
        class="qr-code"
        role="img"
        aria-label="QR code of the sign-in link"
        viewBox={`0 0 ${size} ${size}`}
      >
        <path d={squares.join('')} />
      </svg>
      {THIS_COMPUTER.test(location.origin) && (
        <Field
          label="Scorebook's address on the club's network"
          value={address}
          maxLength={200}
          onInput={({ currentTarget }) => setAddress(currentTarget.value)}
          hint={
            THIS_COMPUTER.test(site) && (
              <strong class="caution">
                A tablet cannot reach this one. Give the computer's own, like http://192.168.1.20:
                {location.port}, and start Scorebook with <code>--host 0.0.0.0</code>.
              </strong>
            )
          }
        />
      )}
      <Copyable label="Or open this link" text={link} />
      <Copyable label="The key alone" text={key} />
    </>
  );
}
