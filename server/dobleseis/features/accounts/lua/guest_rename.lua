#!lua
--#include accounts/lib/rename
local player, name, skeleton = unpack(ARGV)
local person = 'person:' .. player

if redis.call('EXISTS', person) == 0 then return 'bad_token' end
if redis.call('HEXISTS', person, 'password') == 1 then return 'not_allowed' end
if redis.call('EXISTS', 'username:' .. skeleton) == 1 then return 'name_taken' end
redis.call('HSET', person, 'name', name, 'skeleton', skeleton)
after_rename(player)
return 'ok'
