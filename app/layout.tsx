import { cookies } from 'next/headers'
import { NuqsAdapter } from 'nuqs/adapters/next/app'
import type { ReactNode } from 'react'
import { Toaster } from '@/components/ui/toast'
import './globals.css'

export default async function RootLayout({ children }: { children: ReactNode }) {
  // Reading the request also keeps every page dynamic, which the script nonce needs.
  const theme = (await cookies()).get('theme')?.value
  return (
    <html lang="en" data-theme={theme}>
      <body>
        <NuqsAdapter>{children}</NuqsAdapter>
        <Toaster />
      </body>
    </html>
  )
}
