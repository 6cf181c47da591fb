import type { FieldSpec } from '@relayout/fields';
import { z } from 'zod';

/** An entry of `fields` in config.json. */
export const fieldSpecSchema = z.object({
  key: z.string(),
  label: z.string(),
  type: z.enum(['text', 'date', 'amount', 'currency']),
  kind: z.enum(['single', 'item', 'parts']),
  presence: z.number().min(0).lt(1),
  defaultStyle: z
    .object({ style: z.enum(['dmy', 'mdy', 'ymd', '.', ',']), probability: z.number().min(0).max(1) })
    .optional(),
  featureWeights: z.record(z.string(), z.number()).optional(),
  prefixes: z.array(z.string()).optional(),
  suffixes: z.array(z.string()).optional(),
}) satisfies z.ZodType<FieldSpec>;
