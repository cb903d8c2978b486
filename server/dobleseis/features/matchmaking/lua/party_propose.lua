#!lua
-- ARGV: the proposal, and how long it stands. One from the partner is replaced only if it differs.
--#include presence/lib/location
local proposal = cjson.decode(ARGV[1])
local code, members = party_of(proposal.player)
if not code or #members < 2 then return refusal('party_changed') end
local key = 'party:proposal:' .. code
local standing = cjson.decode(redis.call('GET', key) or '{}')
local same = standing.queue == proposal.queue and standing.mode == proposal.mode
if not (same and standing.player ~= proposal.player) then
  redis.call('SET', key, ARGV[1], 'PX', ARGV[2])
  announce_to_party(proposal.player)
end
return location_json(proposal.player)
