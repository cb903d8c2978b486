#!lua
-- The device keeps its id under the new token, so its open sockets carry on.
--#include accounts/lib/people
--#include accounts/lib/rename
local player, old_digest, new_digest, name, skeleton, password, recovery = unpack(ARGV)
local person, devices = 'person:' .. player, 'devices:' .. player

local device = redis.call('HGET', devices, old_digest)
if not device then return 'bad_token' end
if redis.call('HEXISTS', person, 'banned') == 1 then return 'banned' end
if not redis.call('SET', 'username:' .. skeleton, player, 'NX') then return 'name_taken' end
redis.call('HSET', person, 'name', name, 'skeleton', skeleton, 'password', password)
set_recovery(player, recovery)
redis.call('HSET', devices, new_digest, device)
redis.call('HDEL', devices, old_digest)
redis.call('ZREM', 'guests', player)
after_rename(player)
return 'ok'
