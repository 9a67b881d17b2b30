export function Kbd({ children }: { children: string }) {
  return (
    <kbd className="inline-flex h-4.5 min-w-4.5 items-center justify-center rounded border border-current/30 px-1 font-sans text-[11px] leading-none font-medium">
      {children}
    </kbd>
  )
}

/** A key's name inside a control: for the eye only, and not on a phone. */
export function KeyHint({ children }: { children: string }) {
  return (
    <span aria-hidden="true" className="hidden md:inline-flex">
      <Kbd>{children}</Kbd>
    </span>
  )
}
