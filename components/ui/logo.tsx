export function Logo() {
  return (
    <svg viewBox="0 0 24 24" className="size-5 shrink-0" aria-hidden="true">
      <rect width="24" height="24" rx="6" className="fill-ink" />
      <path
        d="m7 10.5 3.2 3.2L17 6.8M7 17.5h10"
        fill="none"
        strokeWidth="2"
        strokeLinecap="round"
        strokeLinejoin="round"
        className="stroke-canvas"
      />
    </svg>
  )
}
