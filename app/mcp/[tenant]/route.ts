import { handleMcpRequest } from '@/lib/mcp/handle-mcp-request'

export { handleMcpRequest as GET, handleMcpRequest as POST, handleMcpRequest as DELETE }
