#!lua
-- It replaces any earlier one from the same friend.
--#include friends/lib/contacts
local player, friend, invitation, ttl = unpack(ARGV)

if not are_friends(player, friend) or not visible_name(friend) then return false end
redis.call('HSET', 'invitations:' .. friend, player, invitation)
redis.call('PEXPIRE', 'invitations:' .. friend, ttl)
redis.call('ZADD', 'invited', 0, friend)
tell(friend)
return true
