#!lua flags=allow-oom
-- Withdraws a request, refuses one, or ends a friendship.
--#include friends/lib/contacts
local player, other = unpack(ARGV)

redis.call('ZREM', 'requests:sent:' .. player, other)
local refused = redis.call('ZREM', 'requests:sent:' .. other, player) == 1
drop(player, other)
tell(player)
if drop(other, player) or refused then tell(other) end
