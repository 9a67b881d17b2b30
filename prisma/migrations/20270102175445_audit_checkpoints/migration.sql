-- DropIndex
DROP INDEX "AuditEvent_toolId_seq_idx";

-- CreateTable
CREATE TABLE "Checkpoint" (
    "chain" TEXT NOT NULL,
    "size" BIGINT NOT NULL,
    "line" TEXT NOT NULL,

    CONSTRAINT "Checkpoint_pkey" PRIMARY KEY ("chain","size")
);

-- CreateTable
CREATE TABLE "Pruning" (
    "chain" TEXT NOT NULL,
    "through" BIGINT NOT NULL,
    "head" TEXT NOT NULL,
    "kept" TEXT NOT NULL,
    "mac" TEXT NOT NULL,

    CONSTRAINT "Pruning_pkey" PRIMARY KEY ("chain")
);

-- CreateTable
CREATE TABLE "UnfinishedCall" (
    "chain" TEXT NOT NULL,
    "seq" BIGINT NOT NULL,

    CONSTRAINT "UnfinishedCall_pkey" PRIMARY KEY ("chain","seq")
);

-- CreateTable
CREATE TABLE "ChainCheck" (
    "chain" TEXT NOT NULL,
    "verifiedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "ChainCheck_pkey" PRIMARY KEY ("chain")
);

-- CreateTable
CREATE TABLE "ChainAlarm" (
    "chain" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "detail" TEXT NOT NULL,
    "raisedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "ChainAlarm_pkey" PRIMARY KEY ("chain","kind")
);

-- CreateIndex
CREATE INDEX "AuditEvent_chain_at_seq_idx" ON "AuditEvent"("chain", "at", "seq");

-- CreateIndex
CREATE INDEX "AuditEvent_chain_type_at_seq_idx" ON "AuditEvent"("chain", "type", "at", "seq");

-- CreateIndex
CREATE INDEX "AuditEvent_actorId_chain_at_seq_idx" ON "AuditEvent"("actorId", "chain", "at", "seq");

-- CreateIndex
CREATE INDEX "AuditEvent_toolId_at_seq_idx" ON "AuditEvent"("toolId", "at", "seq");
