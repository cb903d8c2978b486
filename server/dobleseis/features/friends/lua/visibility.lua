#!lua
--#include friends/lib/contacts
local player, hidden = ARGV[1], ARGV[2] == '1'

if not hidden then
  redis.call('HDEL', 'person:' .. player, 'appear_offline')
elseif exists(player) then
  redis.call('HSET', 'person:' .. player, 'appear_offline', 1)
end
tell(player)
