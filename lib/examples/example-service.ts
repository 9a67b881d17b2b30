import { system } from '@/lib/access/actor'
import { config } from '@/lib/runtime/config'
import type { Service } from '@/lib/server/service'
import { loadExamples } from './load-examples'

export const exampleService: Service = {
  async start() {
    if (config().examples) await loadExamples(system('operator'))
  },
}
