export function ActionsHeading() {
  return (
    <th>
      <span className="sr-only">Actions</span>
    </th>
  )
}
