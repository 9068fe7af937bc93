export function StatusBadge({ status }: { status: string }) {
  if (status === 'finished') return null;
  return <span class={`badge ${status}`}>{status === 'in-progress' ? 'Live' : status}</span>;
}
