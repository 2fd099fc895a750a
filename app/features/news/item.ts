export type NewsItem = {
  id: string;
  /** Always http or https. */
  link: string;
  title: string;
  summary: string;
  source: string;
  category: 'cyber' | 'company';
  /** An ISO instant. */
  published_at: string;
};

/** `starting` marks a failure that should pass in a moment, as the database is only opening. */
export type NewsList = { items: NewsItem[]; failed: boolean; starting?: boolean };
