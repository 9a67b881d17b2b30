/**
 * The window's title; each screen renders one. Next's `metadata` arrives apart from the page, which leaves the
 * window, and a screen reader, without a title for a moment after a navigation or a refresh.
 */
export function TabTitle({ name }: { name: string }) {
  return <title>{`${name} · Countersign`}</title>
}
