/** The parts of a stored report that its PDF shows. */
import { z } from 'zod';

const textBlock = z.object({
  _type: z.literal('block'),
  style: z.string().default('normal'),
  listItem: z.enum(['bullet', 'number']).optional(),
  level: z.number().default(1),
  children: z.array(z.object({ text: z.string(), marks: z.array(z.string()).default([]) })),
});

const block = z.discriminatedUnion('_type', [
  textBlock,
  z.object({ _type: z.literal('dataTable'), rows: z.array(z.object({ cells: z.array(z.string()) })) }),
  z.object({ _type: z.literal('callout'), body: z.array(textBlock) }),
  z.object({ _type: z.literal('codeBlock'), code: z.string() }),
  z.object({ _type: z.literal('picture') }),
]);

export const summarySchema = z.object({
  title: z.string(),
  description: z.string(),
  publishedAt: z.iso.date(),
  pageCount: z.number().optional(),
  keyPoints: z.array(z.string()).default([]),
  body: z.array(block).default([]),
});

export type Summary = z.infer<typeof summarySchema>;
export type Block = z.infer<typeof block>;
export type TextBlock = z.infer<typeof textBlock>;
