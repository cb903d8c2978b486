#!lua flags=no-writes
-- Each argument is a table and its players. For each: how many watch it, its players who are
-- offline, each with since when (0 if that is not known), and some spectators, each with their name.
local MOST_NAMED = 50
local replies = {}
for i, asked in ipairs(ARGV) do
  local names = string.gmatch(asked, '%S+')
  local key, offline, watchers = 'watchers:' .. names(), {}, {}
  for player in names do
    if redis.call('EXISTS', 'online:' .. player) == 0 then
      table.insert(offline, {player, redis.call('HGET', 'seat:' .. player, 'offline_since') or 0})
    end
  end
  for _, member in ipairs(redis.call('SRANDMEMBER', key, MOST_NAMED)) do
    local player = string.match(member, '/(%x+)$')
    local name = player and redis.call('HGET', 'person:' .. player, 'name')
    if name then table.insert(watchers, {player, name}) end
  end
  replies[i] = {redis.call('SCARD', key), offline, watchers}
end
return replies
