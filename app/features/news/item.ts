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
