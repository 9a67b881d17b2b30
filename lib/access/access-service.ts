import { z } from 'zod'
import { readEnv } from '@/lib/runtime/read-env'
import type { Service } from '@/lib/server/service'
import { createFirstAdmin } from './first-admin'
import { setAuth } from './sign-in/auth'
import { createAuth } from './sign-in/create-auth'
import { handleAuthRequest } from './sign-in/handle-auth-request'

const environment = z.object({
  COUNTERSIGN_ADMIN_EMAIL: z.string().trim().toLowerCase().optional(),
  COUNTERSIGN_ADMIN_PASSWORD: z.string().optional(),
})

export const accessService: Service = {
  async start() {
    const { COUNTERSIGN_ADMIN_EMAIL: email, COUNTERSIGN_ADMIN_PASSWORD: password } = readEnv(environment)
    setAuth(createAuth())
    if (email && password) await createFirstAdmin(email, password)
  },
  mounts: [{ path: /^\/api\/auth\//, handle: handleAuthRequest }],
}
