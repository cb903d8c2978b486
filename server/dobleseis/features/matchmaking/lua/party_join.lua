#!lua
-- A party that has only the joiner in it is given up for the new one. So is the party whose code
-- is `instead_of`, and with that or 'queue', the joiner's ticket.
--#include matchmaking/lib/party
local player, name, program, code, ttl, instead_of = unpack(ARGV)
local stored = redis.call('GET', 'party:' .. code)
if not stored then return refusal('no_such_party') end
local own_code, own_members = party_of(player)
if own_code == code then return location_json(player) end

local members = cjson.decode(stored)
-- Someone who is blocked is not told so: to them the party has ended.
for _, member in ipairs(members) do
  if redis.call('SISMEMBER', 'blocks:' .. player, member.player) == 1 then
    return refusal('blocked', member.player)
  elseif redis.call('SISMEMBER', 'blocks:' .. member.player, player) == 1 then
    return refusal('no_such_party')
  end
end
if #members > 1 then return refusal('party_full', members[1].player) end
local switching = instead_of == own_code
for _, member in ipairs(own_members or {}) do
  if member.player ~= player and not switching then return refusal('in_party', member.player) end
end
local ticket = held_by(player, 'ticket')
if ticket and not switching and instead_of ~= 'queue' then return refusal('queued', player) end
if held_by(members[1].player, 'ticket') then return refusal('partner_queued', members[1].player) end

if ticket then cancel_ticket(ticket, cause('cancelled', player)) end
if own_code and #own_members > 1 then
  leave_party(player, ttl)
elseif own_code then
  redis.call('DEL', 'party:' .. own_code)
end
table.insert(members, {player = player, name = name, program = program == '1'})
save_party(code, members, ttl)
announce_to_party(player)
return location_json(player)
