import { type AboutTool, because } from './event-parts'

type Note = { note: string | null }
type AboutToken = Note & { tokenId: string; token: string }

export const incidentEvents = {
  'tool.suspended': (e: AboutTool & Note) => `suspended ${e.tool}${because(e.note)}`,
  'tool.resumed': (e: AboutTool & Note) => `resumed ${e.tool}${because(e.note)}`,
  'source.suspended': (e: Note & { source: string }) => `suspended the source ${e.source}${because(e.note)}`,
  'source.resumed': (e: Note & { source: string }) => `resumed the source ${e.source}${because(e.note)}`,
  'token.suspended': (e: AboutToken) => `suspended the token “${e.token}”${because(e.note)}`,
  'token.resumed': (e: AboutToken) => `resumed the token “${e.token}”${because(e.note)}`,
  'tenant.suspended': (e: Note) => `suspended the tenant${because(e.note)}`,
  'tenant.resumed': (e: Note) => `resumed the tenant${because(e.note)}`,
}
