#!lua flags=allow-oom
--#include friends/lib/contacts
local player, other = unpack(ARGV)

local lifted = redis.call('SREM', 'blocks:' .. player, other) == 1
-- A request that the block held back is still listed as sent, so it arrives now.
local lapses_at = lifted and redis.call('ZSCORE', 'requests:sent:' .. other, player)
if lapses_at then redis.call('ZADD', 'requests:received:' .. player, lapses_at, other) end
redis.call('SREM', 'blocked_by:' .. other, player)
tell(player)
