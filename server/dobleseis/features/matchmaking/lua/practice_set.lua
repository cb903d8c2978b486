#!lua
-- Makes a table the one where a player practises while they search. Returns 0 if they no longer do.
--#include presence/lib/location
local player, id = unpack(ARGV)
local ticket = held_by(player, 'ticket')
if not ticket then return 0 end
redis.call('HSET', 'search:' .. ticket, 'practice:' .. player, id)
announce(player)
return 1
