#!lua
-- Up to store format 2, a guest's keys expired by themselves, appearing offline was a field, and
-- SQL had no names to search.
--#include accounts/lib/mirror
--#include accounts/lib/people
--#include accounts/lib/withhold
local EXPIRING = {
  'person', 'devices', 'friends', 'requests:sent', 'requests:received', 'blocks', 'blocked_by',
  'clubs', 'clubs:removed',
}

for _, player in ipairs(ARGV) do
  mirror(player)
  local expires_at = redis.call('PEXPIRETIME', 'person:' .. player)
  if expires_at > 0 then
    redis.call('ZADD', 'guests', whole(expires_at), player)
    for _, kind in ipairs(EXPIRING) do redis.call('PERSIST', kind .. ':' .. player) end
  end
  if redis.call('HDEL', 'person:' .. player, 'appear_offline') == 1 then
    withhold('offline:' .. player, '1')
  end
end
