/**
 * For `onKeyDown` on a grid whose cells have `data-column`. Enter moves to the next cell, and after the last to the
 * form's button, so that it never sends half a grid. The up and down arrows move within a column.
 */
export function moveInGrid(event: KeyboardEvent): void {
  const { target: field, currentTarget: grid, key } = event;
  if (!(field instanceof HTMLInputElement && grid instanceof Element) || event.isComposing) return;
  const { column } = field.dataset;
  if (key !== 'Enter' && !(column && ['ArrowUp', 'ArrowDown'].includes(key))) return;
  event.preventDefault();
  const cells = [...grid.querySelectorAll<HTMLInputElement>('input[data-column]:enabled')].filter(
    ({ dataset }) => key === 'Enter' || dataset.column === column,
  );
  const stands = (where: number) => (cell: Element) => field.compareDocumentPosition(cell) & where;
  const next =
    key === 'ArrowUp' || event.shiftKey
      ? cells.findLast(stands(Node.DOCUMENT_POSITION_PRECEDING))
      : cells.find(stands(Node.DOCUMENT_POSITION_FOLLOWING));
  next?.focus();
  next?.select();
  if (!next && key === 'Enter' && !event.shiftKey)
    field.form?.querySelector<HTMLElement>('button:not([type])')?.focus();
}
