#!lua flags=no-writes
-- For each list named after the player, its members who exist and are not banned, as
-- {id, name, is an account, score}. A friend also has {activity, public table}.
--#include friends/lib/contacts
--#include presence/lib/location
--#include presence/lib/pages
local player = ARGV[1]

-- A program that uses a person's account does not make the person online.
local function is_online(friend)
  if redis.call('EXISTS', 'online:' .. friend) == 0 then return false end
  return pages_of(friend) > 0 or redis.call('HEXISTS', 'person:' .. friend, 'program') == 1
end

local function whereabouts(friend)
  if not is_online(friend) or appears_offline(friend) then return 'offline', '' end
  local table_id = held_by(friend, 'table')
  if table_id and redis.call('ZSCORE', 'live', table_id) then return 'playing', table_id end
  return held_by(friend, 'ticket') and 'searching' or 'online', ''
end

local lists = {}
for i = 2, #ARGV do
  local kind, key, rows = ARGV[i], ARGV[i] .. ':' .. player, {}
  local members = kind == 'blocks' and redis.call('SMEMBERS', key)
    or kind == 'friends' and redis.call('ZRANGE', key, 0, -1)
    or standing(key)
  local scores = kind ~= 'blocks' and #members > 0 and redis.call('ZMSCORE', key, unpack(members))
  local blocked = scores and redis.call('SMISMEMBER', 'blocks:' .. player, unpack(members))
  for n, id in ipairs(members) do
    local name, account, banned = unpack(redis.call('HMGET', 'person:' .. id, 'name', 'password', 'banned'))
    if name and (kind == 'blocks' or not (banned or blocked[n] == 1)) then
      local row = {id, name, account and 1 or 0, scores and scores[n] or 0}
      if kind == 'friends' then row[5], row[6] = whereabouts(id) end
      table.insert(rows, row)
    end
  end
  table.insert(lists, rows)
end
return lists
