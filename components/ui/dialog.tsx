'use client'

import { clsx } from 'clsx'
import { X } from 'lucide-react'
import { type ReactNode, useEffect, useId, useRef } from 'react'
import { Button } from './button'

type Props = {
  open: boolean
  onClose: () => void
  title: ReactNode
  description?: ReactNode
  wide?: boolean
  children: ReactNode
}

/** The native element, because Radix's adds a style sheet that the Content-Security-Policy refuses. */
export function Dialog({ open, onClose, title, description, wide, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null)
  const id = useId()
  useEffect(() => {
    if (open) dialog.current?.showModal()
    else dialog.current?.close()
  }, [open])

  return (
    <dialog
      ref={dialog}
      aria-labelledby={id}
      onClose={(event) => open && event.target === event.currentTarget && onClose()}
      className={clsx(
        'mx-auto mt-[10vh] max-h-[82dvh] w-[calc(100vw-2rem)] rounded-xl border bg-surface p-5 text-left text-sm font-normal whitespace-normal text-ink shadow-float backdrop:bg-[#000]/45',
        wide ? 'max-w-3xl' : 'max-w-md',
      )}
    >
      {open && (
        <>
          <h2 id={id} className="pr-8 text-base font-semibold wrap-anywhere">
            {title}
          </h2>
          {description && <p className="mt-1 text-muted wrap-anywhere">{description}</p>}
          <div className="mt-4">{children}</div>
          <Button variant="ghost" size="icon" aria-label="Close" onClick={onClose} className="absolute top-4 right-4">
            <X />
          </Button>
        </>
      )}
    </dialog>
  )
}

export function DialogActions({ children }: { children: ReactNode }) {
  return <div className="mt-2 flex flex-wrap justify-end gap-2">{children}</div>
}
