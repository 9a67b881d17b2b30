'use client'

import { Copyable } from '@/components/ui/copyable'
import { Tabs, TabsContent, TabsList, TabsTrigger } from '@/components/ui/tabs'

type Props = { tenant: string; url: string; token: string }

export function ClientSetup({ tenant, url, token }: Props) {
  const headers = { Authorization: `Bearer ${token}` }
  const json = (value: object) => JSON.stringify(value, null, 2)
  const clients = [
    {
      name: 'Claude Code',
      where: 'Run this in a terminal.',
      text: `claude mcp add --transport http ${tenant} "${url}" --header "Authorization: ${headers.Authorization}"`,
    },
    {
      name: 'Cursor',
      where: 'Add this to ~/.cursor/mcp.json, which stays out of your repository.',
      text: json({ mcpServers: { [tenant]: { url, headers } } }),
    },
    {
      name: 'VS Code',
      where: 'Run “MCP: Open User Configuration”, and add this.',
      text: json({ servers: { [tenant]: { type: 'http', url, headers } } }),
    },
  ]
  return (
    <Tabs defaultValue="0">
      <TabsList aria-label="Client">
        {clients.map(({ name }, index) => (
          <TabsTrigger key={name} value={String(index)}>
            {name}
          </TabsTrigger>
        ))}
      </TabsList>
      {clients.map(({ name, where, text }, index) => (
        <TabsContent key={name} value={String(index)}>
          <p className="py-2 text-muted">{where}</p>
          <Copyable text={text} label="configuration" />
        </TabsContent>
      ))}
    </Tabs>
  )
}
