-- Contact messages and newsletter subscriptions. Only the secret key reaches them.
create table public.leads (
  id uuid primary key default gen_random_uuid(),
  created_at timestamptz not null default clock_timestamp(),
  kind text not null check (kind in ('contact', 'newsletter')),
  page text not null default '',
  email text not null,
  name text not null default '',
  phone text not null default '',
  company text not null default '',
  sector text not null default '',
  subject text not null default '',
  message text not null default '',
  -- The webhook's outbox is the row itself, so no lead is stored without being owed, and an erased one is never sent.
  attempts integer not null default 0,
  next_attempt_at timestamptz not null default clock_timestamp(),
  delivered_at timestamptz
);
create index leads_by_email on public.leads (email);
create index leads_owed on public.leads (next_attempt_at) where delivered_at is null;

alter table public.leads enable row level security;
revoke all on public.leads from anon, authenticated;
grant select, insert, update, delete on public.leads to service_role;

-- Gives the lead's id, which is that of an earlier row if the same words came within `resend_seconds`.
create function public.store_lead(lead jsonb, resend_seconds integer) returns uuid
language plpgsql set search_path = '' as $$
declare
  sent public.leads := jsonb_populate_record(null::public.leads, lead);
  stored uuid;
begin
  -- Simultaneous posts take turns, so that the second sees the row of the first.
  perform pg_advisory_xact_lock(hashtext('leads'), hashtext(sent.email));

  select id into stored from public.leads
  where email = sent.email
    and (kind, name, phone, company, sector, subject, message)
      = (sent.kind, sent.name, sent.phone, sent.company, sent.sector, sent.subject, sent.message)
    and created_at > clock_timestamp() - make_interval(secs => resend_seconds);

  if stored is null then
    insert into public.leads (kind, page, email, name, phone, company, sector, subject, message)
    values (
      sent.kind, sent.page, sent.email, sent.name, sent.phone, sent.company, sent.sector, sent.subject, sent.message)
    returning id into stored;
  end if;
  return stored;
end $$;

-- Gives one due lead to one caller, or says how long until one is due. A claim that is never finished lapses.
create function public.claim_lead_delivery(lease_seconds integer) returns jsonb
language plpgsql set search_path = '' as $$
declare
  claimed public.leads;
begin
  update public.leads
  set attempts = attempts + 1, next_attempt_at = clock_timestamp() + make_interval(secs => lease_seconds)
  where id = (
    select id from public.leads where delivered_at is null and next_attempt_at <= clock_timestamp()
    order by next_attempt_at limit 1 for update skip locked)
  returning * into claimed;

  if found then
    return jsonb_build_object('lead', to_jsonb(claimed));
  end if;
  return jsonb_build_object('waitSeconds', (
    select ceil(extract(epoch from min(next_attempt_at) - clock_timestamp()))
    from public.leads where delivered_at is null));
end $$;

create function public.finish_lead_delivery(lead_id uuid, delivered boolean, retry_seconds integer) returns boolean
language plpgsql set search_path = '' as $$
begin
  update public.leads
  set delivered_at = case when delivered then clock_timestamp() end,
    next_attempt_at = clock_timestamp() + make_interval(secs => retry_seconds)
  where id = lead_id and delivered_at is null;
  return found;
end $$;

-- A function, because a filter would put the address in a URL, and so in the API's own logs.
create function public.erase_leads(address text) returns integer
language plpgsql set search_path = '' as $$
declare
  erased integer;
begin
  delete from public.leads where email = address;
  get diagnostics erased = row_count;
  return erased;
end $$;

revoke execute
  on function public.store_lead, public.claim_lead_delivery, public.finish_lead_delivery, public.erase_leads
  from public, anon, authenticated;
grant execute
  on function public.store_lead, public.claim_lead_delivery, public.finish_lead_delivery, public.erase_leads
  to service_role;
