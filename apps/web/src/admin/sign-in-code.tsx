import type { Schemas } from '../api/types';
import { Copyable } from '../widgets/copyable';
import { QrCode } from '../widgets/qr-code';
import { useLinkAddress } from './link-address';

export function SignInCode({ made: { name, role, key, player } }: { made: Schemas['NewKeyView'] }) {
  const { linkFor, field } = useLinkAddress();
  const link = linkFor(role, key);
  return (
    <>
      <p>
        Scan this with the device's camera to sign it in as <strong>{player ?? name}</strong>. It is shown
        only now.
      </p>
      <QrCode label="QR code of the sign-in link" text={link} />
      {field}
      <Copyable label="Or open this link" text={link} />
      <Copyable label="The key alone" text={key} />
    </>
  );
}
