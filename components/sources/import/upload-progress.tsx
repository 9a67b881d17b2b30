/** Once the file has gone, the server's part of the work has no measure. */
export function UploadProgress({ share, after }: { share: number; after: string }) {
  return (
    <label className="flex items-center gap-3 text-muted">
      <span className="shrink-0 tabular-nums">{share < 1 ? `Uploading… ${Math.round(share * 100)}%` : after}</span>
      <progress value={share < 1 ? share : undefined} className="h-1.5 min-w-0 flex-1 accent-ink" />
    </label>
  )
}
