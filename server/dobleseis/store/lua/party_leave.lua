#!lua
-- The party's ticket goes with it. Without its creator there is no party.
--#include standing
local player, ttl = unpack(ARGV)

local code, members = party_of(player)
if not code then return 'no_party' end

local ticket = held_by(player, 'ticket')
if ticket and #members > 1 then take_ticket(ticket) end
redis.call('DEL', 'party:' .. code)
for _, member in ipairs(members) do redis.call('DEL', 'party:of:' .. member.player) end
if members[1].player ~= player then save_party(code, {members[1]}, ttl) end
for _, member in ipairs(members) do announce(member.player) end
return standing_json(player)
