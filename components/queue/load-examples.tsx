'use client'

import { api } from '@/components/ui/api'
import { Button } from '@/components/ui/button'
import { Problem } from '@/components/ui/problem'
import { useAction } from '@/components/ui/use-action'

export function LoadExamples() {
  const { run, pending, problem } = useAction(() => api('POST', '/api/v1/examples'))
  return (
    <>
      <Button variant="primary" pending={pending} onClick={() => run()}>
        Load the examples
      </Button>
      <Problem problem={problem} className="basis-full" />
    </>
  )
}
