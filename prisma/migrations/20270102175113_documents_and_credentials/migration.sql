-- CreateTable
CREATE TABLE "Document" (
    "tenant" TEXT NOT NULL,
    "collection" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "seq" BIGSERIAL NOT NULL,
    "body" TEXT NOT NULL,
    "digest" TEXT NOT NULL,
    "terms" TEXT[],

    CONSTRAINT "Document_pkey" PRIMARY KEY ("tenant","collection","key")
);

-- CreateTable
CREATE TABLE "Credential" (
    "tenant" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "origin" TEXT NOT NULL,
    "header" TEXT NOT NULL,
    "sealed" TEXT NOT NULL,
    "updatedBy" TEXT NOT NULL,
    "updatedAt" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "Credential_pkey" PRIMARY KEY ("tenant","name")
);

-- CreateIndex
CREATE INDEX "Document_tenant_collection_seq_idx" ON "Document"("tenant", "collection", "seq");

-- CreateIndex
CREATE INDEX "Document_terms_idx" ON "Document" USING GIN ("terms");
