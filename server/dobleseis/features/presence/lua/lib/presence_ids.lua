--#include infra/redis/lib/outage
--#include presence/lib/location

-- Long enough for a reload, or for a move to another node.
local TICKET_GRACE_MS = 3000

-- A table with anybody connected is checked at least this often: UPKEEP_MS in table/clock.py.
local UPKEEP_MS = 120000

-- A deserted table is not checked until it is due to close, so whoever comes back wakes it.
local function wake_if_due_after(id, ms)
  local due = id and redis.call('ZSCORE', 'deadlines', id)
  if due and tonumber(due) > now_ms() + ms then redis.call('ZADD', 'deadlines', 0, id) end
end

-- Tells the table that a key concerns, and starts the grace of a ticket whose player has gone.
local function presence_changed(key)
  local kind, id = string.match(key, '^(%a+):(.+)')
  local table_id = kind == 'watchers' and id
  if kind == 'online' then
    local seat = redis.call('HGET', 'seat:' .. id, 'table')
    local offline = redis.call('EXISTS', key) == 0
    local count, mode = offline and 'SREM' or 'SADD', redis.call('GET', 'playing:of:' .. id)
    redis.call(count, 'people_online', id)
    if mode then redis.call(count, 'playing:' .. mode, id) end
    table_id = held_by(id, 'table') or seat
    if seat and offline then
      redis.call('HSET', 'seat:' .. id, 'offline_since', now_ms())
    elseif seat then
      redis.call('HDEL', 'seat:' .. id, 'offline_since')
    end
    if not offline then
      wake_if_due_after(table_id, UPKEEP_MS)
      wake_if_due_after(redis.call('GET', 'waitlisted:' .. id), 0)
    end
    local ticket = held_by(id, 'ticket')
    if ticket and offline then
      redis.call('ZADD', 'queue:absent', now_ms() + TICKET_GRACE_MS, ticket)
    end
  end
  if table_id then redis.call('PUBLISH', 'table:' .. table_id, '?') end
end

local function remove_presence(presence_id)
  local key, member = string.match(presence_id, '^(%S+) (.+)')
  if redis.call('SREM', key, member) == 1 then presence_changed(key) end
end
