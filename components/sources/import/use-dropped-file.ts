'use client'

import { useEffect, useState } from 'react'

/** Takes a file that is dropped anywhere in the window. Returns whether one is being dragged over it. */
export function useDroppedFile(onFile: (file: File) => void): boolean {
  const [dragging, setDragging] = useState(false)
  useEffect(() => {
    const listeners = new AbortController()
    const on = (type: 'dragover' | 'dragleave' | 'drop', act: (event: DragEvent) => void) =>
      window.addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes('Files')) return
          event.preventDefault()
          act(event)
        },
        { signal: listeners.signal },
      )
    on('dragover', () => setDragging(true))
    on('dragleave', ({ relatedTarget }) => relatedTarget === null && setDragging(false))
    on('drop', ({ dataTransfer }) => {
      setDragging(false)
      if (dataTransfer?.files[0]) onFile(dataTransfer.files[0])
    })
    return () => listeners.abort()
  }, [onFile])
  return dragging
}
