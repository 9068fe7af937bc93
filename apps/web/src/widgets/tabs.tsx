export function Tabs({
  label,
  current,
  tabs,
}: {
  label: string;
  current: string;
  tabs: [name: string, href: string][];
}) {
  return (
    <nav class="tabs" aria-label={label}>
      {tabs.map(([name, href]) => (
        <a key={name} href={href} aria-current={name === current ? 'page' : undefined}>
          {name}
        </a>
      ))}
    </nav>
  );
}
