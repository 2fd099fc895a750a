-- What the news page shows. Every column is public.
create table public.news_items (
  id uuid primary key default gen_random_uuid(),
  link text not null unique check (link ~ '^https?://'),
  category text not null check (category in ('cyber', 'company')),
  published_at timestamptz not null,
  source text not null,
  title text not null,
  summary text not null default ''
);
create index news_items_newest_first on public.news_items (published_at desc);

-- Every link seen, kept after its item is pruned, so that it is never new again and keeps its first date.
create table public.news_links (
  link text primary key,
  feed text not null,
  published_at timestamptz not null,
  last_seen_at timestamptz not null default now()
);

-- What a conditional request sends. A feed's address may hold a key, so this is private too.
create table public.news_feeds (
  feed text primary key,
  etag text,
  last_modified text
);

-- One row: the latest refresh. Whoever updates it may fetch.
create table public.news_refresh (
  only_row boolean primary key default true check (only_row),
  started_at timestamptz,
  finished_at timestamptz,
  succeeded boolean
);
insert into public.news_refresh default values;

alter table public.news_items enable row level security;
alter table public.news_links enable row level security;
alter table public.news_feeds enable row level security;
alter table public.news_refresh enable row level security;

revoke all on public.news_items, public.news_links, public.news_feeds, public.news_refresh from anon, authenticated;
grant select on public.news_items to anon, authenticated;
grant select, insert, update, delete
  on public.news_items, public.news_links, public.news_feeds, public.news_refresh to service_role;

create policy "Anyone reads the news" on public.news_items for select to anon, authenticated using (true);

-- Gives the turn to one caller, and tells the others why not. A turn that is never finished lapses with its lease.
create function public.claim_news_refresh(cooldown_seconds integer, lease_seconds integer) returns jsonb
language plpgsql set search_path = '' as $$
declare
  latest public.news_refresh;
  wait_seconds integer;
begin
  select * into strict latest from public.news_refresh for update;
  if latest.finished_at is null and latest.started_at > clock_timestamp() - make_interval(secs => lease_seconds) then
    return jsonb_build_object('state', 'running');
  end if;

  wait_seconds := ceil(cooldown_seconds - extract(epoch from clock_timestamp() - latest.started_at));
  if wait_seconds > 0 and latest.finished_at is not null then
    return jsonb_build_object(
      'state', 'cooling', 'succeeded', latest.succeeded, 'waitSeconds', wait_seconds);
  end if;

  update public.news_refresh set started_at = clock_timestamp(), finished_at = null, succeeded = null where only_row;
  return jsonb_build_object('state', 'claimed');
end $$;

-- Stores what a refresh read and ends its turn, all or nothing. Gives the number of new items.
-- `items` holds no link twice. The listing of each feed in `whole_feeds` replaces what is stored of it.
create function public.finish_news_refresh(
  items jsonb, validators jsonb, whole_feeds jsonb, succeeded boolean, kept_items integer, kept_links integer
) returns integer
language plpgsql set search_path = '' as $$
declare
  listed text[] := array(select item ->> 'link' from jsonb_array_elements(items) item);
  unseen text[] := array(select unnest(listed) except select link from public.news_links);
begin
  -- Undated items are a microsecond apart, to keep their feed's order.
  insert into public.news_links (link, feed, published_at)
  select item ->> 'link', item ->> 'feed',
    coalesce((item ->> 'published_at')::timestamptz, now() - place * interval '1 microsecond')
  from jsonb_array_elements(items) with ordinality as listing (item, place)
  on conflict (link) do update set last_seen_at = now();

  -- A publisher may correct its own words, and another feed that repeats the link may not.
  insert into public.news_items as stored (link, category, published_at, source, title, summary)
  select link, item.category, seen.published_at, item.source, item.title, item.summary
  from jsonb_to_recordset(items) as item (link text, feed text, category text, source text, title text, summary text)
  join public.news_links seen using (link)
  where seen.feed = item.feed or not exists (select from public.news_items known where known.link = item.link)
  on conflict (link) do update
  set category = excluded.category, source = excluded.source, title = excluded.title, summary = excluded.summary
  where (stored.category, stored.source, stored.title, stored.summary)
    is distinct from (excluded.category, excluded.source, excluded.title, excluded.summary);

  delete from public.news_items
  where link <> all (listed) and link in (select link from public.news_links where whole_feeds ? feed);
  delete from public.news_items
  where id in (select id from public.news_items order by published_at desc, link offset kept_items);
  delete from public.news_links
  where link in (select link from public.news_links order by last_seen_at desc, link offset kept_links)
    and link not in (select link from public.news_items);

  delete from public.news_feeds where true;
  insert into public.news_feeds select * from jsonb_populate_recordset(null::public.news_feeds, validators);

  update public.news_refresh set finished_at = clock_timestamp(), succeeded = finish_news_refresh.succeeded
  where only_row;
  return (select count(*) from public.news_items where link = any (unseen));
end $$;

revoke execute on function public.claim_news_refresh, public.finish_news_refresh from public, anon, authenticated;
grant execute on function public.claim_news_refresh, public.finish_news_refresh to service_role;
