'use client'

import { Keyboard } from 'lucide-react'
import { useRouter } from 'next/navigation'
import { useState } from 'react'
import { Button } from '@/components/ui/button'
import { Dialog } from '@/components/ui/dialog'
import { Kbd } from '@/components/ui/kbd'
import { activeShortcuts, type Shortcut, useShortcuts } from '@/components/ui/use-shortcuts'

function focusRow(step: 1 | -1) {
  const rows = [...document.querySelectorAll<HTMLElement>('[data-row]')]
  const current = rows.findIndex((row) => (row.closest('tr, li') ?? row).contains(document.activeElement))
  rows[Math.max(0, current + step)]?.focus()
}

/** The keys of every screen, which work on its `data-row` and `data-search` elements, and the list of all keys. */
export function KeyboardHelp() {
  const router = useRouter()
  const [listed, setListed] = useState<Shortcut[] | null>(null)
  const list = () => setListed(activeShortcuts())
  function search() {
    const box = document.querySelector<HTMLElement>('[data-search]')
    if (box) box.focus()
    else router.push('/tools#search')
  }
  useShortcuts([
    { key: 'j', does: 'Next row', run: () => focusRow(1), repeats: true, fallback: true },
    { key: 'k', does: 'Previous row', run: () => focusRow(-1), repeats: true, fallback: true },
    { key: '/', does: 'Search', run: search, fallback: true },
    { key: '?', does: 'Show these keys', run: list, fallback: true },
  ])

  return (
    <>
      <Button
        variant="ghost"
        size="icon"
        aria-label="Keyboard shortcuts"
        title="Keyboard shortcuts (?)"
        onClick={list}
        className="max-md:hidden"
      >
        <Keyboard />
      </Button>
      <Dialog
        open={listed !== null}
        onClose={() => setListed(null)}
        title="Keys on this screen"
        description="Escape leaves a text field."
      >
        <dl className="divide-y">
          {listed?.map(({ key, does }) => (
            <div key={key} className="flex items-center justify-between gap-4 py-1.5">
              <dt>{does}</dt>
              <dd>
                <Kbd>{key}</Kbd>
              </dd>
            </div>
          ))}
        </dl>
      </Dialog>
    </>
  )
}
