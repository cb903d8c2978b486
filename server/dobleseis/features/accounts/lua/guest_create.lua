#!lua
-- Returns 0, having done nothing, if the name looks like an account's.
--#include accounts/lib/mirror
--#include accounts/lib/people
local player, name, skeleton, digest, device, ttl, program = unpack(ARGV)

if redis.call('EXISTS', 'username:' .. skeleton) == 1 then return 0 end
redis.call('HSET', 'person:' .. player, 'name', name, 'skeleton', skeleton, 'since', time_text())
if program == '1' then redis.call('HSET', 'person:' .. player, 'program', 1) end
add_device(player, digest, device)
renew_guest(player, ttl)
mirror(player)
return 1
