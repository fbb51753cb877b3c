-- Without it, finding a webhook's due messages reads its 30 days of delivered ones too.
CREATE INDEX deliveries_waiting_idx ON deliveries (webhook_id, created_at) WHERE due_at IS NOT NULL;
