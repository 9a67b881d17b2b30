import { CopyButton } from './copy-button'

export function Copyable({ text, label }: { text: string; label: string }) {
  return (
    <div className="flex items-start gap-2 rounded-md border bg-subtle py-1.5 pr-1.5 pl-3">
      <figure aria-label={label} className="min-w-0 flex-1 py-1.5 font-mono text-xs whitespace-pre-wrap wrap-anywhere">
        {text}
      </figure>
      <CopyButton text={text} label={`Copy ${label}`} iconOnly />
    </div>
  )
}
