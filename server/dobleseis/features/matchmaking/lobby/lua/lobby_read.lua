#!lua flags=no-writes
-- ARGV: the viewer ('' if unknown), how many open tables to show and to look at, and every mode.
-- Returns how many are online, how many play each mode, the queues' sizes, and the open tables.
--#include presence/lib/blocks
local viewer, most_shown, most_looked_at = ARGV[1], tonumber(ARGV[2]), tonumber(ARGV[3])

local function shown(concerned)
  if redis.call('EXISTS', 'online:' .. concerned.host) == 0 then return false end
  if viewer == '' then return true end
  for _, player in ipairs(concerned.barred) do
    if player == viewer then return false end
  end
  for _, player in ipairs(concerned.people) do
    if either_blocked(viewer, player) then return false end
  end
  return true
end

local tables, playing = {}, {}
for _, id in ipairs(redis.call('ZRANGE', 'open_tables', 0, most_looked_at - 1, 'REV')) do
  if shown(cjson.decode(redis.call('HGET', 'open_tables:people', id))) then
    table.insert(tables, redis.call('HGET', 'open_tables:listings', id))
    if #tables == most_shown then break end
  end
end
for i = 4, #ARGV do table.insert(playing, redis.call('SCARD', 'playing:' .. ARGV[i])) end
return {redis.call('SCARD', 'people_online'), playing, redis.call('HGETALL', 'queue:sizes'), tables}
