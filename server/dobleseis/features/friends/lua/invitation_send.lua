#!lua
-- It replaces any earlier one from the same friend.
--#include friends/lib/contacts
local player, friend, invitation, ttl = unpack(ARGV)

if not are_friends(player, friend) or not visible_name(friend) then return 'not_friends' end
redis.call('HSET', 'invitations:' .. friend, player, invitation)
redis.call('PEXPIRE', 'invitations:' .. friend, ttl)
tell(friend)
return 'ok'
