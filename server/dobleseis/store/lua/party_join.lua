#!lua
-- A party that has only the joiner in it is given up for the new one.
--#include standing
local player, name, code, ttl = unpack(ARGV)

local stored = redis.call('GET', 'party:' .. code)
if not stored then return 'no_such_party' end
local own_code, own_members = party_of(player)
if own_code == code then return standing_json(player) end

local members = cjson.decode(stored)
if #members > 1 then return 'party_full' end
if own_code and #own_members > 1 then return 'in_party' end
if held_by(player, 'ticket') then return 'busy' end
if held_by(members[1].player, 'ticket') then return 'partner_busy' end

if own_code then redis.call('DEL', 'party:' .. own_code) end
table.insert(members, {player = player, name = name})
save_party(code, members, ttl)
for _, member in ipairs(members) do announce(member.player) end
return standing_json(player)
