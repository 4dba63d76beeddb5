/** How hard a puzzle or a deal is, easiest first. */
export const GRADES = ['easy', 'medium', 'hard'] as const;
export type Grade = (typeof GRADES)[number];
