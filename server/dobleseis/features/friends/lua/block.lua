#!lua
-- To the other it looks like the end of a friendship, and a request of theirs stays unanswered.
--#include friends/lib/contacts
local player, other, most = ARGV[1], ARGV[2], tonumber(ARGV[3])
local blocks, blockers = 'blocks:' .. player, 'blocked_by:' .. other

if not exists(player) or not exists(other) then return 'no_such_player' end
if has_blocked(player, other) then return 'ok' end
if redis.call('SCARD', blocks) >= most then
  for _, member in ipairs(redis.call('SMEMBERS', blocks)) do
    if not exists(member) then redis.call('SREM', blocks, member) end
  end
end
if redis.call('SCARD', blocks) >= most then return 'full' end

redis.call('SADD', blocks, other)
redis.call('SADD', blockers, player)

redis.call('ZREM', 'requests:sent:' .. player, other)
drop(player, other)
tell(player)
if drop(other, player) then tell(other) end
return 'ok'
