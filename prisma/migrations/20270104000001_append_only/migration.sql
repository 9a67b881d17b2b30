-- Written by hand: Prisma's schema cannot express triggers or this index.

-- Most calls succeed, and cost this index nothing.
CREATE INDEX "AuditEvent_unusual_outcome_idx" ON "AuditEvent" (chain, outcome, at, seq) WHERE outcome <> 'ok';

CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION '% is append-only: % is refused', TG_TABLE_NAME, TG_OP;
END $$;

CREATE FUNCTION refuse_unless_pruned() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF OLD.seq <= (SELECT through FROM "Pruning" WHERE chain = OLD.chain) THEN
    RETURN OLD;
  END IF;
  RAISE EXCEPTION 'AuditEvent is append-only: DELETE is refused, except of events that were pruned';
END $$;

CREATE TRIGGER append_only BEFORE UPDATE OR TRUNCATE ON "AuditEvent" EXECUTE FUNCTION refuse_change();
CREATE TRIGGER only_pruned BEFORE DELETE ON "AuditEvent" FOR EACH ROW EXECUTE FUNCTION refuse_unless_pruned();
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON "Revision" EXECUTE FUNCTION refuse_change();
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON "Review" EXECUTE FUNCTION refuse_change();
