#!lua flags=allow-oom
--#include friends/lib/contacts
local player, other = unpack(ARGV)

redis.call('SREM', 'blocks:' .. player, other)
redis.call('SREM', 'blocked_by:' .. other, player)
tell(player)
