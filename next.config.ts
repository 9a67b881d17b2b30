import type { NextConfig } from 'next'

const config: NextConfig = {
  poweredByHeader: false,
  agentRules: false,
  devIndicators: false,
  experimental: { agentUpgrade: false },
  serverExternalPackages: ['tinypool'],
  turbopack: { root: import.meta.dirname },
}

export default config
