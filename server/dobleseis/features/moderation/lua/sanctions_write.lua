#!lua flags=allow-oom
-- Replaces a player's sanctions if they are still `before`, with all that follows from them.
-- A banned player keeps their tokens: they are told why those fail, and can use them afterwards.
--#include accounts/lib/people
--#include accounts/lib/withhold
--#include infra/journal/lib/append
--#include presence/lib/location
local before, sanctions, change = ARGV[1], ARGV[2], cjson.decode(ARGV[3])
local player, restrictions = change.player, change.restrictions
local person = 'person:' .. player

local function put(key, field, value)
  if value and value ~= '' then
    redis.call('HSET', key, field, value)
  else
    redis.call('HDEL', key, field)
  end
end

local name, skeleton, password, former, was_banned, stored = unpack(redis.call(
  'HMGET', person, 'name', 'skeleton', 'password', 'former_skeletons', 'banned', 'sanctions'))
if name ~= change.old_name or (stored or '') ~= before then return 'stale' end

if change.name ~= name then
  local holder = redis.call('GET', 'username:' .. change.skeleton)
  if holder and holder ~= player then return 'name_taken' end
  -- An account keeps its old username too: its owner may know no other, and an undo needs it.
  if password then
    redis.call('SET', 'username:' .. change.skeleton, player)
    redis.call('HSET', person, 'former_skeletons', (former or '') .. ' ' .. skeleton)
  end
  redis.call('HSET', person, 'name', change.name, 'skeleton', change.skeleton)
  announce_to_party(player)
end

withhold(player, change.withheld)
put(person, 'sanctions', sanctions)
for _, field in ipairs({'banned', 'muted', 'barred', 'name_locked'}) do
  put(person, field, restrictions[field])
end
if change.due == '' then
  redis.call('ZREM', 'sanctions:due', player)
else
  redis.call('ZADD', 'sanctions:due', change.due, player)
end
for _, entry in ipairs(change.entries) do journal_append(entry) end

if change.news ~= '' then redis.call('PUBLISH', 'player:' .. player, change.news) end
local ticket = restrictions.barred and held_by(player, 'ticket')
if ticket and cjson.decode(redis.call('GET', 'ticket:' .. ticket)).queue == change.ranked then
  cancel_ticket(ticket, cause('cancelled', player))
end
if restrictions.banned and not was_banned then revoke(player, 'banned') end
return 'ok'
