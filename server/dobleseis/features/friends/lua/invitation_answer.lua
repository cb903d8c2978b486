#!lua flags=allow-oom
--#include friends/lib/contacts
local player, friend, accepted = ARGV[1], ARGV[2], ARGV[3] == '1'

local answered = redis.call('HDEL', 'invitations:' .. player, friend) == 1
tell(player)
if answered and not accepted and not appears_offline(player) then tell(friend, 'declined', player) end
