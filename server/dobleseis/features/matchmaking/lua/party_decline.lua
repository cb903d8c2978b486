#!lua
--#include presence/lib/location
local player = ARGV[1]
local code = party_of(player)
local proposal = code and redis.call('GET', 'party:proposal:' .. code)
if not proposal then return refusal('no_proposal') end
drop_proposal(player, cjson.decode(proposal).player == player and 'withdrawn' or 'declined')
return location_json(player)
