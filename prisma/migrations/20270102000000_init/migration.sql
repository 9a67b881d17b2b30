CREATE EXTENSION IF NOT EXISTS pg_trgm;
-- CreateTable
CREATE TABLE "Setting" (
    "key" TEXT NOT NULL,
    "value" TEXT NOT NULL,

    CONSTRAINT "Setting_pkey" PRIMARY KEY ("key")
);

-- CreateTable
CREATE TABLE "Job" (
    "name" TEXT NOT NULL,
    "dueAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Job_pkey" PRIMARY KEY ("name")
);

-- CreateTable
CREATE TABLE "Tenant" (
    "slug" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "suspendedAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Tenant_pkey" PRIMARY KEY ("slug")
);

-- CreateTable
CREATE TABLE "Policy" (
    "scope" TEXT NOT NULL,
    "json" TEXT NOT NULL,

    CONSTRAINT "Policy_pkey" PRIMARY KEY ("scope")
);

-- CreateTable
CREATE TABLE "User" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "email" TEXT NOT NULL,
    "emailVerified" BOOLEAN NOT NULL DEFAULT false,
    "image" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "User_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Membership" (
    "userId" TEXT NOT NULL,
    "tenant" TEXT NOT NULL,
    "role" TEXT NOT NULL,

    CONSTRAINT "Membership_pkey" PRIMARY KEY ("userId","tenant")
);

-- CreateTable
CREATE TABLE "Token" (
    "id" TEXT NOT NULL,
    "tenant" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "ownerId" TEXT NOT NULL,
    "digest" TEXT NOT NULL,
    "scopes" TEXT[],
    "caps" TEXT NOT NULL,
    "expiresAt" TIMESTAMPTZ(3),
    "suspendedAt" TIMESTAMPTZ(3),
    "revokedAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Token_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Chain" (
    "id" TEXT NOT NULL,
    "seq" BIGINT NOT NULL DEFAULT 0,
    "head" TEXT NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 0,

    CONSTRAINT "Chain_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "AuditEvent" (
    "chain" TEXT NOT NULL,
    "seq" BIGINT NOT NULL,
    "at" TIMESTAMPTZ(3) NOT NULL,
    "type" TEXT NOT NULL,
    "actorId" TEXT,
    "toolId" TEXT,
    "outcome" TEXT,
    "line" TEXT NOT NULL,

    CONSTRAINT "AuditEvent_pkey" PRIMARY KEY ("chain","seq")
);

-- CreateTable
CREATE TABLE "Tool" (
    "id" TEXT NOT NULL,
    "tenant" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "source" TEXT,
    "name" TEXT NOT NULL,
    "servedName" TEXT,
    "ownerId" TEXT,
    "status" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "liveHash" TEXT,
    "lastApprovedHash" TEXT,
    "reason" TEXT,
    "reasonDetail" TEXT,
    "waitingSince" TIMESTAMPTZ(3),
    "round" INTEGER NOT NULL,
    "revisions" INTEGER NOT NULL,
    "approval" TEXT,
    "approvedAt" TIMESTAMPTZ(3),
    "raisedRadius" TEXT,
    "suspendedAt" TIMESTAMPTZ(3),
    "risks" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Tool_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "ToolText" (
    "toolId" TEXT NOT NULL,
    "text" TEXT NOT NULL,

    CONSTRAINT "ToolText_pkey" PRIMARY KEY ("toolId")
);

-- CreateTable
CREATE TABLE "Revision" (
    "toolId" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "number" INTEGER NOT NULL,
    "definition" TEXT NOT NULL,
    "allowed" TEXT NOT NULL,
    "author" TEXT,
    "authorId" TEXT,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Revision_pkey" PRIMARY KEY ("toolId","hash")
);

-- CreateTable
CREATE TABLE "Judgement" (
    "toolId" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "judgeVersion" INTEGER NOT NULL,
    "report" TEXT NOT NULL,
    "standing" TEXT,
    "loweredRadius" TEXT,
    "waivedRules" TEXT NOT NULL,

    CONSTRAINT "Judgement_pkey" PRIMARY KEY ("toolId","hash")
);

-- CreateTable
CREATE TABLE "Review" (
    "id" TEXT NOT NULL,
    "tenant" TEXT NOT NULL,
    "toolId" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "round" INTEGER NOT NULL,
    "decision" TEXT NOT NULL,
    "subject" TEXT,
    "note" TEXT,
    "reviewerId" TEXT,
    "reviewerName" TEXT NOT NULL,
    "bulk" BOOLEAN NOT NULL,
    "seen" TEXT NOT NULL,
    "waited" INTEGER,
    "eventSeq" BIGINT NOT NULL,
    "mac" TEXT NOT NULL,
    "createdAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Review_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "Source" (
    "tenant" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "ownerId" TEXT,
    "suspendedAt" TIMESTAMPTZ(3),
    "staleAt" TIMESTAMPTZ(3),
    "createdAt" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "Source_pkey" PRIMARY KEY ("tenant","name")
);

-- CreateIndex
CREATE UNIQUE INDEX "User_email_key" ON "User"("email");

-- CreateIndex
CREATE UNIQUE INDEX "Token_digest_key" ON "Token"("digest");

-- CreateIndex
CREATE INDEX "Token_tenant_idx" ON "Token"("tenant");

-- CreateIndex
CREATE INDEX "AuditEvent_toolId_seq_idx" ON "AuditEvent"("toolId", "seq");

-- CreateIndex
CREATE INDEX "Tool_tenant_source_name_idx" ON "Tool"("tenant", "source", "name");

-- CreateIndex
CREATE INDEX "Tool_tenant_version_idx" ON "Tool"("tenant", "version");

-- CreateIndex
CREATE INDEX "Tool_hash_idx" ON "Tool"("hash");

-- CreateIndex
CREATE UNIQUE INDEX "Tool_tenant_servedName_key" ON "Tool"("tenant", "servedName");

-- CreateIndex
CREATE INDEX "ToolText_text_idx" ON "ToolText" USING GIN ("text" gin_trgm_ops);

-- CreateIndex
CREATE INDEX "Revision_authorId_idx" ON "Revision"("authorId");

-- CreateIndex
CREATE INDEX "Judgement_judgeVersion_idx" ON "Judgement"("judgeVersion");

-- CreateIndex
CREATE INDEX "Review_toolId_createdAt_idx" ON "Review"("toolId", "createdAt");

-- CreateIndex
CREATE INDEX "Review_tenant_createdAt_idx" ON "Review"("tenant", "createdAt");

-- AddForeignKey
ALTER TABLE "Membership" ADD CONSTRAINT "Membership_userId_fkey" FOREIGN KEY ("userId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "Token" ADD CONSTRAINT "Token_ownerId_fkey" FOREIGN KEY ("ownerId") REFERENCES "User"("id") ON DELETE CASCADE ON UPDATE CASCADE;
