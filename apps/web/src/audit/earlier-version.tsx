export function EarlierVersion({ version, page }: { version: number; page: string }) {
  return (
    <p class="notice">
      This is version {version}, without any later change. <a href={page}>See it as it stands now</a>
    </p>
  );
}
