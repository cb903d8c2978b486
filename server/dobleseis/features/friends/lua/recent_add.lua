#!lua
-- Adds each of the players to the others' recent lists.
--#include friends/lib/contacts
local lapses_at, most = ARGV[1], tonumber(ARGV[2])
local players = {}
for i = 3, #ARGV do
  if exists(ARGV[i]) then table.insert(players, ARGV[i]) end
end

for _, player in ipairs(players) do
  local key = 'recent:' .. player
  for _, other in ipairs(players) do
    if other ~= player then redis.call('ZADD', key, lapses_at, other) end
  end
  redis.call('ZREMRANGEBYSCORE', key, '-inf', whole(now_ms()))
  redis.call('ZREMRANGEBYRANK', key, 0, -most - 1)
  redis.call('PEXPIREAT', key, lapses_at)
end
