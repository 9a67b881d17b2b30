'use client'

import { Plus } from 'lucide-react'
import { useState } from 'react'
import { Button } from '@/components/ui/button'
import { Dialog } from '@/components/ui/dialog'
import type { ServerChoice } from '@/lib/sources/upstreams/find-named-servers'
import { AttachForm } from './attach-form'

export function AttachUpstream(props: { tenants: string[]; servers: ServerChoice[] }) {
  const [open, setOpen] = useState(false)
  const close = () => setOpen(false)
  return (
    <>
      <Button variant="primary" onClick={() => setOpen(true)}>
        <Plus /> Add a server
      </Button>
      <Dialog
        open={open}
        onClose={close}
        title="Add an MCP server"
        description="Its tools arrive in quarantine. Agents can call each one once it is approved."
      >
        <AttachForm {...props} onCancel={close} />
      </Dialog>
    </>
  )
}
