export type SupabaseState = 'idle' | 'opening' | 'open' | 'failed' | 'closed';

declare global {
  /**
   * Set by our server, for the services that run in its own process. The app's build shares no module with the server,
   * hence a global. Such a service cannot be down while the site is up, and asking after Supabase would open it.
   */
  var embeddedServices: { dataset: boolean; supabaseState?: () => SupabaseState } | undefined;
}
