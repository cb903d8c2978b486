#!lua
-- Someone who is already in a party keeps it.
--#include presence/lib/location
local player, name, program, code, ttl = unpack(ARGV)

if not party_of(player) then
  if redis.call('EXISTS', 'party:' .. code) == 1 then return refusal('code_taken') end
  save_party(code, {{player = player, name = name, program = program == '1'}}, ttl)
  announce(player)
end
return location_json(player)
