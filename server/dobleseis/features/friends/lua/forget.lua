#!lua flags=allow-oom
-- Removes a deleted player's lists, and the player from other people's. Returns whether there is
-- more to do: any number of people may have blocked them, so those are taken some at a time.
--#include friends/lib/contacts
local player = ARGV[1]

for _, kind in ipairs({'friends', 'requests:sent', 'requests:received', 'recent'}) do
  local key = kind .. ':' .. player
  for _, other in ipairs(redis.call('ZRANGE', key, 0, -1)) do
    redis.call('ZREM', 'recent:' .. other, player)
    local had_asked = redis.call('ZREM', 'requests:sent:' .. other, player) == 1
    if drop(other, player) or had_asked then tell(other) end
  end
  redis.call('UNLINK', key)
end
for _, other in ipairs(redis.call('SMEMBERS', 'blocks:' .. player)) do
  redis.call('SREM', 'blocked_by:' .. other, player)
  redis.call('ZREM', 'requests:sent:' .. other, player)
end
redis.call('ZREM', 'invited', player)
redis.call('UNLINK', 'blocks:' .. player, 'invitations:' .. player)
for _, other in ipairs(redis.call('SPOP', 'blocked_by:' .. player, 500)) do
  redis.call('SREM', 'blocks:' .. other, player)
end
return redis.call('EXISTS', 'blocked_by:' .. player)
