#!lua
-- `asking` is the digest of the token that asks: a new password may have ended it since.
--#include accounts/lib/people
local player, asking, digest, stored, most = unpack(ARGV)

if redis.call('HEXISTS', 'devices:' .. player, asking) == 0 then return 'bad_token' end
if #devices_of(player, true) >= tonumber(most) then return 0 end
redis.call('HSET', 'devices:' .. player, digest, stored)
return 1
