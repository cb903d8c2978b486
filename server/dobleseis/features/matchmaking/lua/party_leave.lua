#!lua
--#include matchmaking/lib/party
local player, ttl = unpack(ARGV)
if not party_of(player) then return refusal('no_party') end
leave_party(player, ttl)
return location_json(player)
