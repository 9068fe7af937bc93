import { useAnswer } from '../live/use-answer';
import { publicAddress } from '../session/caller';
import { Copyable } from './copyable';
import { Form } from './form';
import { Loaded } from './loaded';

interface Props {
  about: string;
  path: string;
  save: () => Promise<void>;
}

/** The ways to get some fixtures into a calendar. */
export function Calendar({ about, path, save }: Props) {
  const address = publicAddress() + path;
  // Asked as a calendar would ask, with no key.
  const isPublic = useAnswer(['public'], async () => (await fetch('/v1/me')).ok, []);
  return (
    <>
      <p>{about}</p>
      <Loaded asked={isPublic}>
        {(maySubscribe) =>
          maySubscribe ? (
            <>
              <p>
                <a href={address.replace(/^https?/, 'webcal')}>Subscribe on this device</a>, and the calendar
                follows a fixture when it is moved.
              </p>
              <Copyable label="Address to subscribe to" text={address} />
            </>
          ) : (
            <p class="hint">
              A calendar can subscribe only where a club's scores are public. If a fixture is moved, download
              the file again.
            </p>
          )
        }
      </Loaded>
      <Form action="Download the calendar" onSubmit={save} />
    </>
  );
}
