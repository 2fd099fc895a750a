-- A feed's address may hold a password or a key, so a feed is now known by a digest. The site's own keep their path.
update public.news_links set feed = encode(sha256(convert_to(feed, 'UTF8')), 'hex') where feed not like '/%';
-- These rows only save a download, and the next refresh writes them again.
truncate public.news_feeds;

-- An export reads the leads a page at a time, in this order.
create index leads_newest_first on public.leads (created_at desc, id desc);
