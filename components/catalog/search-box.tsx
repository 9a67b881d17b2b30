'use client'

import { Search } from 'lucide-react'
import { useEffect, useRef } from 'react'
import { Input } from '@/components/ui/input'
import { KeyHint } from '@/components/ui/kbd'

const PAUSE_MS = 150

export function SearchBox({ value, onSearch }: { value: string; onSearch: (words: string) => void }) {
  const box = useRef<HTMLInputElement>(null)
  const timer = useRef<number>(undefined)
  useEffect(() => {
    if (location.hash === '#search') box.current?.focus()
    return () => clearTimeout(timer.current)
  }, [])
  useEffect(() => {
    if (box.current && box.current !== document.activeElement) box.current.value = value
  }, [value])

  return (
    <search className="relative flex flex-1 basis-72 items-center text-muted">
      <Search className="pointer-events-none absolute left-2.5 size-3.5" />
      <Input
        ref={box}
        data-search
        role="searchbox"
        aria-label="Search tools"
        placeholder="Search names, descriptions, justifications and source"
        maxLength={200}
        defaultValue={value}
        className="px-8"
        onChange={({ target }) => {
          clearTimeout(timer.current)
          timer.current = window.setTimeout(() => onSearch(target.value), PAUSE_MS)
        }}
        onKeyDown={({ key }) => key === 'Enter' && document.querySelector<HTMLElement>('[data-row]')?.focus()}
      />
      <span className="pointer-events-none absolute right-2 flex">
        <KeyHint>/</KeyHint>
      </span>
    </search>
  )
}
