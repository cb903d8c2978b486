#!lua
-- `checked` is the hash that the password was verified against: it may have changed since.
--#include presence/lib/location
local player, checked = unpack(ARGV)

if redis.call('HGET', 'person:' .. player, 'password') ~= checked then return 'bad_credentials' end
redis.call('HSET', 'person:' .. player, 'program', 1)
announce(player)
return 'ok'
