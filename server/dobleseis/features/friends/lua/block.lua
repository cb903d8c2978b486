#!lua
-- To the other it looks like the end of a friendship, and a request of theirs stays unanswered.
--#include friends/lib/contacts
local player, other, most = ARGV[1], ARGV[2], tonumber(ARGV[3])
local blocks, blockers = 'blocks:' .. player, 'blocked_by:' .. other

local function remove_the_gone(key, members)
  for _, member in ipairs(members) do
    if not exists(member) then redis.call('SREM', key, member) end
  end
end

if not exists(player) or not exists(other) then return 'no_such_player' end
if has_blocked(player, other) then return 'ok' end
if redis.call('SCARD', blocks) >= most then remove_the_gone(blocks, redis.call('SMEMBERS', blocks)) end
if redis.call('SCARD', blocks) >= most then return {'too_many_blocks', most} end

-- Guests expire without notice, so each new block clears some that they left behind.
remove_the_gone(blockers, redis.call('SRANDMEMBER', blockers, 8))
redis.call('SADD', blocks, other)
redis.call('SADD', blockers, player)
expire_with_guest(player)
expire_with_guest(other)

redis.call('ZREM', 'requests:sent:' .. player, other)
drop(player, other)
tell(player)
if drop(other, player) then tell(other) end
return 'ok'
