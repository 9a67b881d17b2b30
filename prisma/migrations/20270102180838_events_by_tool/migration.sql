-- DropIndex
DROP INDEX "AuditEvent_toolId_at_seq_idx";

-- CreateIndex
CREATE INDEX "AuditEvent_toolId_chain_at_seq_idx" ON "AuditEvent"("toolId", "chain", "at", "seq");
