import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { Page } from './page';
import { UnloadedPage } from './unloaded-page';

type PageComponent = FunctionComponent<{ id: string }>;

/** A browser never asks twice for a script that failed, and after an upgrade it is gone, so the cure is a reload. */
const NotLoaded = () => (
  <Page title="No connection" lead="This page could not be loaded." narrow>
    <div class="row">
      <button class="button primary" onClick={() => location.reload()}>
        Try again
      </button>
    </div>
  </Page>
);

/** A page whose script is loaded when it is first opened. */
export function lazyPage(load: () => Promise<PageComponent>): PageComponent {
  const loaded = signal<PageComponent>();
  let loading: Promise<unknown> | undefined;
  return function LazyPage(props) {
    loading ??= load()
      .catch(() => NotLoaded)
      .then((page) => (loaded.value = page));
    return loaded.value ? <loaded.value {...props} /> : <UnloadedPage />;
  };
}
