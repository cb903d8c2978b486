--#include presence/lib/location

-- The party's ticket and proposal go with it. Without its creator there is no party.
local function leave_party(player, ttl)
  local code, members = party_of(player)
  local ticket = held_by(player, 'ticket')
  local people = ticket and cjson.decode(redis.call('GET', 'ticket:' .. ticket)).people
  if ticket and #people > 1 then take_ticket(ticket) end
  redis.call('DEL', 'party:' .. code, 'party:proposal:' .. code)
  for _, member in ipairs(members) do redis.call('DEL', 'party:of:' .. member.player) end
  if members[1].player ~= player then save_party(code, {members[1]}, ttl) end
  for _, member in ipairs(members) do announce(member.player, cause('left_party', player)) end
end
